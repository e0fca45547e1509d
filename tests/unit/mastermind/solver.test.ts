import fc from 'fast-check';
import { expect, it } from 'vitest';
import trees from '../../../assets/mastermind/trees.json';
import { candidates, unpack } from '../../../src/logic/games/mastermind/candidates';
import { appraise, hint, remarksOn, skillOf } from '../../../src/logic/games/mastermind/coach';
import { answerTo, fits } from '../../../src/logic/games/mastermind/codes';
import { chooseGuess } from '../../../src/logic/games/mastermind/solver/choose';
import { evaluate } from '../../../src/logic/games/mastermind/solver/evaluate';
import { answerNumber, Secrets } from '../../../src/logic/games/mastermind/solver/split';
import { treeName } from '../../../src/logic/games/mastermind/solver/tree';
import { Random } from '../../../src/logic/match/random';
import { Optimiser } from '../../../tools/mastermind/optimiser';
import { parlour } from '../../support/command';
import { english, inEnglish } from '../../support/english';
import { begin, guessed } from '../../support/mastermind';

const code = (pegs, top) =>
  fc
    .array(fc.integer({ min: 0, max: top }), { minLength: pegs, maxLength: pegs })
    .map((digits) => digits.join(''));

it('answers in bulk as the rules do', () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 3, max: 6 }).chain((pegs) => fc.tuple(code(pegs, 9), code(pegs, 9))),
      ([guess, secret]) => {
        const parts = new Secrets([parseInt(secret, 16)], guess.length).split(parseInt(guess, 16));
        expect(parts.indexOf(1)).toBe(answerNumber(answerTo(guess, secret)));
      },
    ),
    { seed: 1, numRuns: 3000 },
  );
});

it('lists just the secrets that fit', () => {
  fc.assert(
    fc.property(
      fc.boolean(),
      code(4, 4),
      fc.array(code(4, 4), { maxLength: 3 }),
      (repeats, secret, guesses) => {
        const space = { pegs: 4, colours: 5, repeats };
        const rows = guesses.map((guess) => Object.assign(answerTo(guess, secret), { guess }));
        expect(candidates(space, rows)).toEqual(
          candidates(space, []).filter((some) => rows.every((row) => fits(unpack(some, 4), row))),
        );
      },
    ),
    { seed: 1, numRuns: 60 },
  );
});

it.each([
  ['--colours 6 --repeats --strategy knuth', { secrets: 1296, total: 5801, worst: 5 }],
  ['--colours 6 --repeats --strategy best', { secrets: 1296, total: 5625 }],
  ['--pegs 4 --colours 8 --strategy entropy', { secrets: 1680, total: 7882, worst: 7 }],
  ['--pegs 4 --colours 8 --strategy best', { secrets: 1680, total: 7797 }],
])('parlour mastermind evaluate %s', (flags, figures) => {
  expect(JSON.parse(parlour('mastermind', 'evaluate', '--json', ...flags.split(' ')).stdout)).toMatchObject(
    figures,
  );
});

it('the command refuses an impossible game as bad usage', () => {
  expect(parlour('mastermind', 'evaluate', '--pegs', '6', '--colours', '4')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('six colours'),
  });
});

it('the optimiser finds the published optimum of 4 of 4, and its tree attains it', () => {
  const space = { pegs: 4, colours: 4, repeats: true };
  const { tree, total } = new Optimiser(space).solve();
  expect([total, [...evaluate(space, 'best', { [treeName(space)]: tree })].at(-1).total]).toEqual([905, 905]);
});

it('samples a million codes, and still finds the secret', () => {
  const [options, random, guesses, sampled] = [
    { pegs: 6, colours: 10, repeats: true, tries: 15 },
    Random.fromSeed(1),
    [],
    [],
  ];
  for (
    let state = guessed('090817', [], options);
    !state.outcome;
    state = guessed('090817', guesses, options)
  ) {
    const { guess, isSampled } = chooseGuess(state, state.rows, 'best', trees, random);
    guesses.push(guess);
    sampled.push(isSampled);
  }
  expect([guesses.at(-1), sampled[0]]).toEqual(['090817', true]);
  expect(guesses.length).toBeLessThan(10);
});

it('hints with a reason', () => {
  expect(english(hint(begin(), [], trees, Random.fromSeed(0)).text)).toBe(
    'Try 0123: of the 1,680 codes that still fit, its answer will leave at most 504, and about 291 on average. It could be the secret.',
  );
});

it('reviews each guess for what it told, and each answer for its luck', () => {
  const state = guessed('4567', ['0000', '0123', '4567']);
  const [poor, lucky, last] = state.rows.map((_, place) =>
    appraise(state, state.rows, place, trees, Random.fromSeed(0)),
  );
  expect(poor).toMatchObject({
    before: 1680,
    after: 840,
    best: { guess: '0123' },
    played: { bits: 1, expected: 840 },
    luck: 0.5,
  });
  expect(skillOf(poor)).toBeLessThan(0.4);
  expect([lucky.before, lucky.after, english(remarksOn(lucky)[1])]).toEqual([
    840,
    24,
    expect.stringMatching(/^A lucky answer/),
  ]);
  expect(last.luck).toBeCloseTo(23.5 / 24);
});

it('never marks down the coach’s own hint, and counts no tie as luck', () => {
  const first = guessed('0124', ['1234']);
  const { rows } = guessed('0124', [
    '1234',
    hint(first, first.rows, trees, Random.fromSeed(0)).guess,
    '1234',
  ]);
  const [, hinted, repeated] = rows.map((_, place) =>
    appraise(first, rows, place, trees, Random.fromSeed(0)),
  );
  expect(skillOf(hinted)).toBe(1);
  expect(english(remarksOn(hinted)[1])).toBe(
    'An unlucky answer: 75 times in 100, fewer codes would have been left.',
  );
  expect(inEnglish(remarksOn(repeated))).toEqual([expect.stringContaining('told nothing'), null]);
});
