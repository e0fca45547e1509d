import { setImmediate } from 'node:timers/promises';
import { expect, it, vi } from 'vitest';
import { Backlog } from '../../../src/server/backlog';

function backlogOf(texts) {
  const read = [];
  const backlog = new Backlog();
  for (const text of texts) backlog.add(text, { receive: async () => void read.push(text) });
  return read;
}

it('reads a rush in order, and lets other work run meanwhile', async () => {
  const texts = Array.from({ length: 100 }, (_, number) => String(number));
  const read = backlogOf(texts);
  await setImmediate();
  expect(read).toEqual(texts.slice(0, 32));
  await vi.waitFor(() => expect(read).toEqual(texts));
});

it('reads at once rather than hold more than 4 MB', () => {
  expect(backlogOf(Array(12).fill('x'.repeat(1_000_000)))).toHaveLength(10);
});
