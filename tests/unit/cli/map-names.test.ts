import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { BUILT } from '../../support/command';
import { RING_TEXT } from '../../support/risk';

it('takes a file before a built-in map of its name, but not a folder, and never for World', () => {
  const cwd = mkdtempSync(join(tmpdir(), 'parlour-maps-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  for (const name of ['europe', 'world']) writeFileSync(join(cwd, name), RING_TEXT);
  mkdirSync(join(cwd, 'asia'));
  const command =
    'risk tournament --maps europe,asia,africa,world --players aggressive,random --games 1 --turns 10';
  const { stdout } = spawnSync(process.execPath, [BUILT, ...command.split(' ')], { cwd, encoding: 'utf8' });
  // A file's map is named as the file is.
  expect(stdout.match(/^\w+(?=, game 1)/gm)).toEqual(['europe', 'Asia', 'Africa', 'World']);
});
