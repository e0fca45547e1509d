import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';

const gameOf = (path) => /\b(connect4|chess|sudoku|mastermind|risk)[\\/]/.exec(path)?.[1];

// The linter checks the layers, but has no way to say this of each game.
it('has no game import another', () => {
  const files = readdirSync('src', { recursive: true }).filter(
    (file) => /\.tsx?$/.test(file) && gameOf(file),
  );
  const imports = files.flatMap((file) =>
    Array.from(
      readFileSync(join('src', file), 'utf8').matchAll(/(?:from |import\(?)'(\.[^']*)'/g),
      ([, path]) => [file, join(dirname(file), path)],
    ),
  );
  expect(imports.length).toBeGreaterThan(500);
  expect(imports.filter(([file, target]) => (gameOf(target) ?? gameOf(file)) !== gameOf(file))).toEqual([]);
});
