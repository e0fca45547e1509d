import { describe, expect, it } from 'vitest';
import { answerTo, spaceFault } from '../../../src/logic/games/mastermind/codes';
import { headline } from '../../../src/logic/games/mastermind/commentary';
import { BREAKER, DEFAULT_OPTIONS, mastermind } from '../../../src/logic/games/mastermind/rules';
import { describeScore, score } from '../../../src/logic/games/mastermind/score';
import { dailyOptions, rematch } from '../../../src/logic/games/mastermind/set-up';
import { seatedAt } from '../../../src/logic/host/seats';
import { Match } from '../../../src/logic/match/match';
import { computer } from '../../../src/logic/match/players';
import { newSave } from '../../../src/logic/match/save';
import { parse } from '../../../src/logic/schema';
import { english, inEnglish } from '../../support/english';
import { act, begin, guessed } from '../../support/mastermind';

const [ANN, BOB] = ['Ann', 'Bob'].map((name) => ({ kind: 'human', name }));
const COMPUTER = computer('best', 'computer');
const matchOf = (start, seats) =>
  new Match(mastermind, newSave(mastermind, { id: 'a', now: 0, seed: 0, seats, start }));
const answer = (wellPlaced, misplaced) => ({ type: 'answer', wellPlaced, misplaced });
const guess = (code) => ({ type: 'guess', code });

it.each([
  ['0011', '0123', 1, 1],
  ['2222', '0122', 2, 0],
  ['1122', '2211', 0, 4],
  ['5566', '0123', 0, 0],
])('%s against the secret %s has %i well placed and %i misplaced', (code, secret, wellPlaced, misplaced) => {
  expect(answerTo(code, secret)).toEqual({ wellPlaced, misplaced });
});

it.each([
  [false, 1680],
  [true, 4096],
])('draws every secret evenly, with repeats %s', (repeats, size) => {
  const counts = new Map();
  for (let seed = 0; seed < 25 * size; seed++) {
    const { secret } = begin({ repeats }, seed);
    counts.set(secret, (counts.get(secret) ?? 0) + 1);
  }
  const chiSquared = [...counts.values()].reduce((sum, count) => sum + (count - 25) ** 2 / 25, 0);
  expect(counts.size).toBe(size);
  expect(Math.abs(chiSquared - size)).toBeLessThan(4 * Math.sqrt(2 * size));
});

it('shows the breaker the secret only at the end, or in practice', () => {
  const lost = Array(10).fill('7777');
  const states = [
    guessed('0123', ['4567']),
    guessed('0123', ['0123']),
    guessed('0123', lost),
    guessed('0123', [], { isPractice: true }),
  ];
  expect(states.map((state) => mastermind.view(state, BREAKER).secret)).toEqual([
    null,
    '0123',
    '0123',
    '0123',
  ]);
  expect(states.map((state) => english(headline(state, seatedAt([ANN, COMPUTER]))))).toEqual([
    'Round 2 · 9 tries left',
    'Solved in 1 round!',
    'Out of tries',
    'Round 1 · 10 tries left',
  ]);
});

it('gives everyone the same daily code', () => {
  const secrets = [
    [25, 1],
    [25, 2],
    [26, 1],
  ].map(([day, seed]) => begin(dailyOptions({ year: 2026, month: 12, day }, true), seed).secret);
  expect(secrets[0]).toBe(secrets[1]);
  expect(secrets.slice(1)).toMatchInlineSnapshot(`
    [
      "1460",
      "5016",
    ]
  `);
});

it('refuses impossible games, guesses and secrets, and says why', () => {
  expect(english(spaceFault({ pegs: 6, colours: 5, repeats: false }))).toContain(
    'needs at least six colours',
  );
  expect(english(spaceFault({ ...DEFAULT_OPTIONS, tries: 16 }))).toBe('A game has 6 to 15 tries.');
  expect(english(mastermind.apply(begin(), guess('0128')).reason)).toBe(
    'There is no peg “8”: they go from 0 to 7.',
  );
  expect(english(mastermind.apply(begin({ source: 'set' }), { type: 'set', code: '0012' }).reason)).toContain(
    'may not repeat',
  );
  expect(
    english(parse(mastermind.stateSchema, { ...guessed('0123', ['0145']), secret: '7654' }).reason),
  ).toContain('answers do not fit');
});

it('never takes back a scored guess', () => {
  const match = matchOf(begin(), [ANN, COMPUTER]);
  match.play(guess('0000'));
  expect(match.undo().ok).toBe(false);
});

describe('a person who scores the computer', () => {
  const moves = [guess('0123'), answer(0, 1), guess('4455'), answer(1, 0), guess('0124')];

  it('is told just which answers contradict each other', () => {
    const state = act(begin({ source: 'in-mind' }), ...moves);
    expect(english(mastermind.apply(state, answer(3, 0)).reason)).toContain('rows 1 and 3 contradict');
    expect(english(mastermind.apply(state, answer(3, 1)).reason)).toBe(
      'No secret of this game gives that answer to 0124.',
    );
  });

  it('can go back to an earlier answer', () => {
    const match = matchOf(begin({ source: 'in-mind' }), [COMPUTER, ANN]);
    match.playAll(moves);
    match.undo();
    expect(match.state).toMatchObject({ asked: '4455', rows: [{ guess: '0123' }] });
  });
});

describe('points', () => {
  const scoreOf = (snapshot, seats = [ANN, COMPUTER], hints = 0) =>
    score({ snapshot, seats, help: { hints, undos: 0 } });

  it('are ten, and five for each try left, with the secret and every guess noted', () => {
    const { facts, ...scored } = scoreOf(guessed('0012', ['0100', '7777', '0012'], { repeats: true }));
    expect({ ...scored, ...inEnglish(describeScore({ ...scored, facts })) }).toEqual({
      points: [45, 0],
      isFinal: true,
      variant: '4 of 8 with repeats',
      moves: 3,
      guesses: 3,
      note: 'Solved in 3 rounds. Secret 0012. Guesses 0100 ●○○, 7777 –, 0012 ●●●●',
    });
  });

  it('are halved by a hint, and are none in practice, for a loss, or for the computer', () => {
    const won = guessed('0123', ['0123']);
    const gaveUp = act(begin({ source: 'set' }), { type: 'set', code: '0123' }, { type: 'give-up' });
    const scores = [
      scoreOf(won, undefined, 1),
      scoreOf({ ...won, isScored: false }),
      scoreOf(won, [COMPUTER, ANN]),
      scoreOf(gaveUp, [ANN, BOB]),
    ];
    expect(scores.map(({ points }) => points)).toEqual([
      [28, 0],
      [0, 0],
      [0, 0],
      [0, 10],
    ]);
  });
});

it('has two friends change places for the next game', () => {
  expect(rematch({ start: begin({ source: 'set' }), seats: [ANN, BOB] }).seats).toEqual([BOB, ANN]);
});
