import { cpSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { DEFAULT_OPTIONS } from '../../../src/logic/games/connect4/rules';
import { servingFrom } from '../../support/command';
import { CODE } from '../../support/online';
import { ask, creating, scratchFolder } from '../../support/sockets';

it('serves the app without the database’s binary, and says what to do once a table is wanted', async () => {
  const bare = scratchFolder();
  for (const name of ['dist-cli', 'package.json']) cpSync(name, join(bare, name), { recursive: true });
  symlinkSync(resolve('dist'), join(bare, 'dist'));
  const server = await servingFrom(join(bare, 'dist-cli/parlour.js'), '--data', join(bare, 'tables'));
  onTestFinished(() => server.stop());
  expect((await fetch(server.url)).status).toBe(200);
  expect((await ask(server.url, CODE, creating('connect4', DEFAULT_OPTIONS))).cause).toBe('busy');
  await expect.poll(server.printed).toContain('Install Parlour again, with its optional packages.');
});
