import { expect, it } from 'vitest';
import { after, countersIn, keyOf, winsAtOnce } from '../../src/logic/games/connect4/solver/position';
import { reversed, verdictOf } from '../../src/logic/games/connect4/solver/solver';
import { readBook } from '../../tools/solver/engine';
import { parlourReading } from '../support/command';
import { corpusFile } from '../support/corpus';

it.each([
  ['L3_R1', 1],
  ['L2_R1', 1],
  ['L2_R2', 2],
  ['L1_R1', 1],
  ['L1_R2', 25],
])('the command scores %s exactly, one line in %i', (set, every) => {
  const lines = corpusFile(`connect4/Test_${set}`)
    .toString()
    .trim()
    .split('\n')
    .filter((_, place) => place % every === 0);
  const { stdout } = parlourReading(lines.join('\n'), 'connect4', 'solve', '--no-book', '--json');
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line))
      .map(({ moves, score }) => `${moves} ${score}`),
  ).toEqual(lines);
});

it('the book agrees with book8, in its verdicts and in its columns', () => {
  const bytes = corpusFile('connect4/book8/default-book.bin');
  const theirs = new Map();
  for (let at = 8; at < bytes.length; at += 9)
    theirs.set(Number(bytes.readBigUInt64LE(at)), verdictOf(bytes.readInt8(at + 8)));
  const entries = [...readBook().all].map(([key, proof]) => Object.assign(positionIn(BigInt(key)), proof));
  const early = entries.filter((entry) => countersIn(entry) < 8);
  const wrong = entries.filter(
    (entry) => countersIn(entry) <= 8 && theirs.get(keyOf(entry).key) !== entry.verdict,
  );
  const misleading = early.filter(
    (entry) =>
      !winsAtOnce(entry, entry.column) &&
      theirs.get(keyOf(after(entry, entry.column)).key) !== reversed(entry.verdict),
  );
  expect(early.length).toBeGreaterThan(2800);
  expect([wrong, misleading]).toEqual([[], []]);
});

// In each column, the key plus one has a bit just above the top counter, and the mover's counters below it.
function positionIn(key) {
  let [own, filled] = [0n, 0n];
  for (let shift = 0n; shift < 49n; shift += 7n) {
    const lane = ((key >> shift) & 127n) + 1n;
    const stack = (1n << BigInt(lane.toString(2).length - 1)) - 1n;
    [own, filled] = [own | ((lane & stack) << shift), filled | (stack << shift)];
  }
  return { own, filled };
}
