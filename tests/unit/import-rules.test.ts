import { resolve } from 'node:path';
import { expect, it } from 'vitest';
import { importFault } from '../../tools/lint/imports.js';

it.each([
  ['logic/host/host.ts', '../../platform/sound', 'logic may not import platform.'],
  ['wasm/games/connect4/engine.ts', '../../../platform/sound', 'wasm may not import platform.'],
  ['ui/cards/turn.tsx', '../../scenes/stage/box', 'ui may not import scenes.'],
  ['logic/players/merge.ts', '../games/risk/rules', 'Shared code may not import a game.'],
  ['scenes/games/chess/scene.ts', '../../../logic/games/risk/rules', 'One game may not import another.'],
  ['app/shared/keep.ts', '../players/backup', 'app/shared may not import app/players.'],
  ['app/games/chess/page.tsx', '../catalogue', 'A game may not import the list of games.'],
  ['ui/cards/turn.tsx', 'phaser', 'Only scenes may use phaser.'],
  ['logic/text/csv.ts', 'node:fs', 'Only cli, server may use node:fs.'],
  ['logic/text/csv.ts', '../../../tools/bench/run', 'That is outside src.'],
  ['app/games/catalogue.ts', './chess/entry', null],
  ['app/games/chess/page.tsx', '../../../scenes/games/chess/scene', null],
])('%s importing %s: %s', (file, specifier, fault) => {
  expect(importFault(resolve('src', file), specifier)).toBe(fault);
});
