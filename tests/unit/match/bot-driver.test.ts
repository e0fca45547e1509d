import { expect, it, vi } from 'vitest';
import { BotDriver } from '../../../src/logic/match/bot-driver';
import { AGAINST_CLUB, matchOf, moves } from '../../support/connect4';

function driven() {
  const match = matchOf('', AGAINST_CLUB);
  const asked = [];
  const line = {
    think: (request) => new Promise((resolve, reject) => asked.push({ request, resolve, reject })),
    ready: () => Promise.resolve(),
    cancel: vi.fn(),
    failed: vi.fn(),
  };
  const driver = new BotDriver(match, line);
  match.play(moves('4')[0]);
  return { match, asked, line, driver };
}

it('plays the computer’s answer', async () => {
  const { match, asked } = driven();
  expect(asked[0].request).toMatchObject({ level: 'club', view: match.state });
  asked[0].resolve(moves('5')[0]);
  await vi.waitFor(() => expect(match.state).toEqual(matchOf('4 5').state));
});

it('drops an answer to a position that was undone', async () => {
  const { match, asked, line } = driven();
  match.undo();
  match.play(moves('1')[0]);
  asked[0].resolve(moves('5')[0]);
  asked[1].resolve(moves('2')[0]);
  await vi.waitFor(() => expect(match.state).toEqual(matchOf('1 2').state));
  expect(line.cancel).toHaveBeenCalledOnce();
});

it.each([
  ['a crash', ({ reject }) => reject(new Error('It stopped.')), /It stopped/],
  ['an illegal move', ({ resolve }) => resolve(moves('B1')[0]), /refused: Column 1 is empty/],
  ['nonsense', ({ resolve }) => resolve('left'), /refused/],
])('reports %s, and can ask the same again', async (_, answer, reason) => {
  const { asked, line, driver } = driven();
  answer(asked[0]);
  await vi.waitFor(() => expect(line.failed).toHaveBeenCalledWith(expect.stringMatching(reason)));
  driver.prompt();
  expect(asked[1].request).toEqual(asked[0].request);
});
