import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { legalMoves } from '../../../src/logic/games/connect4/legality';
import { hintWithValues, valueText } from '../../../src/logic/games/connect4/column-values';
import { FORM, optionsOf } from '../../../src/logic/games/connect4/set-up';
import { Book } from '../../../src/logic/games/connect4/solver/book';
import { attempt } from '../../../src/logic/games/connect4/solver/oracle';
import { perfectMove } from '../../../src/logic/games/connect4/solver/perfect';
import { after, EMPTY, positionOf } from '../../../src/logic/games/connect4/solver/position';
import { movesToWin } from '../../../src/logic/games/connect4/solver/solver';
import { takeTurn } from '../../../src/logic/games/connect4/turn';
import { Random } from '../../../src/logic/match/random';
import { BOOK_FILE, compileSolver, newSolver, readBook, SOLVER_FILE } from '../../../tools/solver/engine';
import { parlourReading } from '../../support/command';
import { opening, play, unhurried } from '../../support/connect4';
import { english } from '../../support/english';

const oracle = { solver: newSolver(), book: readBook(), rest: () => Promise.resolve() };
const { solver } = oracle;
const load = () => Promise.resolve(oracle);
const plain = (text = '') => play(opening({ specials: false }), Array.from(text).join(' '));
const hurried = () => ({ ...unhurried(), outOfTime: () => true });

/** The winner and how many plies away the end is, by trying everything through the rules. */
function byBruteForce(state, known = new Map()) {
  const key = state.columns.join('|');
  if (known.has(key)) return known.get(key);
  const values = legalMoves(state).map((move) => {
    const next = takeTurn(state, move).state;
    if (next.outcome) return next.outcome.result === 'win' ? 99 : 0;
    const theirs = byBruteForce(next, known);
    return -theirs + Math.sign(theirs);
  });
  return known.set(key, Math.max(...values) + 0).get(key);
}

/** A game with all four specials spent and few cells left, in which nobody has taken a win. */
function lateGame(seed) {
  const random = Random.fromSeed(seed);
  let state = opening();
  while (state.columns.flat().length < 32 || positionOf(state) === null) {
    const quiet = legalMoves(state)
      .map((move) => takeTurn(state, move).state)
      .filter(({ outcome }) => !outcome);
    if (quiet.length === 0) return lateGame(seed + 1000);
    state = random.pick(quiet);
  }
  return state;
}

it('ships the search that its source compiles to', async () => {
  expect(Buffer.from(await compileSolver()).equals(readFileSync(SOLVER_FILE))).toBe(true);
});

it('agrees with brute force once the specials are spent, however unequal the counters are', () => {
  const states = Array.from({ length: 80 }, (_, seed) => lateGame(seed));
  const lead = ({ columns }) => columns.flat().reduce((sum, piece) => sum + (piece === 'red' ? 1 : -1), 0);
  expect(states.filter((state) => Math.abs(lead(state)) > 1).length).toBeGreaterThan(10);
  for (const state of states) {
    const [value, score] = [byBruteForce(state), solver.score(positionOf(state))];
    expect([Math.sign(score), score && movesToWin(positionOf(state), score)]).toEqual([
      Math.sign(value),
      value && Math.ceil((100 - Math.abs(value)) / 2),
    ]);
  }
});

it('takes no position with a special in hand, a live bomb or another shape', () => {
  const states = [opening(), play(opening(), '1 B1 2 2 B2 T3 T7'), opening({ specials: false, width: 8 })];
  expect(states.map(positionOf)).toEqual([null, null, null]);
});

it('rests as it searches, gives up when told to, and is sound afterwards', async () => {
  let rests = 0;
  const before = solver.nodes;
  const limit = { outOfTime: () => rests >= 2 };
  expect(
    await attempt(
      {
        ...oracle,
        rest: async () => {
          rests++;
        },
      },
      limit,
      () => solver.score(EMPTY),
    ),
  ).toBeNull();
  expect(solver.nodes - before).toBeLessThan(700_000);
  expect(solver.score(positionOf(plain('4455')))).toBe(18);
});

it('has a small book that reads back as it was written, mirror images too', () => {
  const bytes = readFileSync(BOOK_FILE);
  expect(bytes.length).toBeLessThan(300_000);
  expect(Buffer.from(new Book(bytes).bytes).equals(bytes)).toBe(true);
  expect(
    [0, 1, 2, 3, 4, 5, 6].map((column) => oracle.book.find(after(EMPTY, column)).verdict).join(' '),
  ).toBe('win win draw loss draw win win');
  expect(oracle.book.find(after(EMPTY, 0)).column).toBe(6 - oracle.book.find(after(EMPTY, 6)).column);
});

describe('Perfect', () => {
  it.each([0, 1, 2])('wins when it starts, even with no time to think (seed %i)', async (seed) => {
    const random = Random.fromSeed(seed);
    let state = plain();
    while (!state.outcome) {
      const isSlip = state.turn === 1 && random.chance(0.2);
      state = takeTurn(
        state,
        isSlip ? random.pick(legalMoves(state)) : await perfectMove(oracle, state, hurried()),
      ).state;
    }
    expect(state.outcome.winner).toBe(0);
  });

  it('holds out longest when it is lost', async () => {
    const won = plain('44444125363');
    const { state } = takeTurn(won, await perfectMove(oracle, won, unhurried()));
    const position = positionOf(state);
    const { column } = await perfectMove(oracle, state, unhurried());
    expect(solver.score(position)).toBeLessThan(0);
    expect(solver.score(after(position, column))).toBe(-solver.score(position));
  });

  it('is played on the plain board, whatever else a link says', () => {
    expect(optionsOf(FORM.read({ opponent: 'perfect', width: '9' }).values)).toMatchObject({
      width: 7,
      height: 6,
      line: 4,
      specials: false,
    });
  });
});

describe('a hint', () => {
  it('proves each column, and in how many moves', async () => {
    const { move, columnValues, text } = await hintWithValues(
      plain('445511114444'),
      load,
      unhurried,
      unhurried,
    );
    expect([columnValues[2], columnValues[5]].map(valueText).map(english)).toEqual(['win in 2', 'win in 2']);
    expect(columnValues.map((value) => value?.isProven)).toEqual([
      true,
      true,
      true,
      undefined,
      true,
      true,
      true,
    ]);
    expect([move.column, english(text)]).toEqual([
      2,
      expect.stringContaining('force a win within two moves'),
    ]);
  });

  it('blocks one of two threats, and claims the longest defence only when it knows', async () => {
    expect([1, 5]).toContain(
      (await hintWithValues(plain('4433775'), load, unhurried, unhurried)).move.column,
    );
    expect(english((await hintWithValues(plain('444'), load, hurried, hurried)).text)).not.toContain(
      'longest',
    );
  });

  it('knows the empty board from the book', async () => {
    const { move, columnValues, text } = await hintWithValues(plain(), load, hurried, hurried);
    expect([move.column, columnValues.map(valueText).map(english).join(' ')]).toEqual([
      3,
      'loss loss draw win draw loss loss',
    ]);
    expect(english(text)).toContain('too deep to count');
  });

  it.each([
    ['not proven in time', plain('44444123')],
    ['specials are in play', opening()],
    ['only 7 × 6 is solved', opening({ specials: false, width: 8 })],
  ])('says that it is an estimate: %s', async (words, state) => {
    const needsNoSolver = positionOf(state)
      ? load
      : () => Promise.reject(new Error('The table was allocated.'));
    const { columnValues, text } = await hintWithValues(state, needsNoSolver, hurried, hurried);
    expect([columnValues.some(({ isProven }) => isProven), english(text)]).toEqual([
      false,
      expect.stringContaining(words),
    ]);
  });
});

it('the command solves and moves, and goes on past a bad line', () => {
  const input = '\uFEFF4455 18 ignored\r\n\r\n448\r\n1111111\r\n1212121\r\n445566\r\n';
  const { stdout, stderr, status } = parlourReading(input, 'connect4', 'solve', '--no-book', '--json');
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toEqual([
    { moves: '4455', score: 18, nodes: expect.any(Number) },
    { moves: '445566', score: 18, nodes: 0 },
  ]);
  expect([status, stderr.match(/line \d.*/g)]).toEqual([
    1,
    [
      'line 3: Move 3 is “8”, but the columns are 1 to 7.',
      'line 4: Move 7 cannot be played. Column 1 is full.',
      'line 5: Move 7 ends the game, so there is nothing to solve.',
    ],
  ]);
  expect(parlourReading('-\n', 'connect4', 'move', '--level', 'perfect', '--json').stdout).toBe(
    '{"moves":"-","column":4}\n',
  );
});
