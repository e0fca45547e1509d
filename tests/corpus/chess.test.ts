import { expect, it } from 'vitest';
import { parlour } from '../support/command';
import { corpusJson, corpusPath } from '../support/corpus';

const manifest = corpusJson('chess/pgn.json');
const pathOf = ({ file }) => corpusPath(`chess/pgn/${file}`);
const { stdout } = parlour('chess', 'check', '--json', ...manifest.map(pathOf));
const read = stdout
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

it.each(manifest)('$file is read by the command as listed', (listed) => {
  // Where the reference programs disagree, the manifest asks only that the game be accounted for.
  const games = listed.games.map((game, place) => ({ game: place + 1, ...game }));
  expect(read.filter(({ file }) => file === pathOf(listed))).toMatchObject(games);
});
