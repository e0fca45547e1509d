import type { Random } from '../../match/random';
import { msg, sentences, type Message } from '../../text/message';
import { candidates } from './candidates';
import { codeFault, fits } from './codes';
import { cheapestGuess, chooseGuess } from './solver/choose';
import { answerNumber, Secrets } from './solver/split';
import { bitsOf, COSTS, expectedLeft } from './solver/strategies';
import type { Trees } from './solver/tree';
import type { Code, Row, Space } from './types';

/** A suggested guess, and why. */
export interface Hint {
  readonly guess: Code;
  readonly text: Message;
}

/** How one guess split the codes that were left. */
export interface Split {
  readonly guess: Code;
  readonly bits: number;
  /** How many codes its answer leaves on average. */
  readonly expected: number;
  readonly couldWin: boolean;
}

/** What the review makes of one row. */
export interface Appraisal {
  readonly before: number;
  readonly after: number;
  readonly played: Split;
  /** The guess that tells most, which may be the one that was played. */
  readonly best: Split;
  readonly isSampled: boolean;
  /** The share of secrets whose answer would have been worse for the breaker, ties counting half. */
  readonly luck: number;
  /** The share whose answer would have been just as good. */
  readonly tied: number;
}

/** The `best` strategy's guess, with what it achieves. */
export function hint(space: Space, rows: readonly Row[], trees: Trees, random: Random): Hint {
  const { guess } = chooseGuess(space, rows, 'best', trees, random);
  const possible = candidates(space, rows);
  if (possible.length === 1)
    return { guess, text: msg('Try {guess}. It is the only code that fits every answer.', { guess }) };
  const parts = new Secrets(possible, space.pegs).split(parseInt(guess, 16));
  const worst = Math.max(...parts);
  const values = { guess, count: possible.length, worst, average: Math.round(expectedLeft(parts)) };
  const effect =
    worst === 1
      ? msg(
          'Try {guess}: of the {count, plural, other {# codes}} that still fit, its answer will tell you which is the secret.',
          values,
        )
      : worst > 5
        ? msg(
            'Try {guess}: of the {count, plural, other {# codes}} that still fit, its answer will leave at most {worst, number}, and about {average, number} on average.',
            values,
          )
        : msg(
            'Try {guess}: of the {count, plural, other {# codes}} that still fit, its answer will leave at most {worst, number}.',
            values,
          );
  const chance = couldWin(space, rows, guess)
    ? msg('It could be the secret.')
    : msg('It cannot be the secret, but it tells you enough to be worth a try.');
  return { guess, text: sentences(effect, chance) };
}

/** Compares the row at some place with the guess that would have told most. */
export function appraise(
  space: Space,
  all: readonly Row[],
  place: number,
  trees: Trees,
  random: Random,
): Appraisal {
  const rows = all.slice(0, place);
  const row = all[place];
  const secrets = new Secrets(candidates(space, rows), space.pegs);
  const splitBy = (guess: Code): Split => {
    const parts = secrets.split(parseInt(guess, 16));
    return {
      guess,
      bits: bitsOf(parts),
      expected: expectedLeft(parts),
      couldWin: couldWin(space, rows, guess),
    };
  };
  // The coach looks further than one answer, so its own choice is never marked down.
  const isCoachs = chooseGuess(space, rows, 'best', trees, random).guess === row.guess;
  const { guess, isSampled } = cheapestGuess(space, rows, COSTS.entropy, random);
  const played = splitBy(row.guess);
  const found = splitBy(guess);
  const gain = found.bits - played.bits;
  const isBettered = !isCoachs && (gain > 1e-9 || (gain > -1e-9 && found.couldWin && !played.couldWin));

  const parts = secrets.split(parseInt(row.guess, 16));
  const before = secrets.codes.length;
  const after = parts[answerNumber(row)];
  // Winning is better than being left with one code.
  const left = (answer: number): number =>
    answer === answerNumber({ wellPlaced: space.pegs, misplaced: 0 }) ? 0 : parts[answer];
  const [worse, tied] = [1, 0].map(
    (sign) =>
      parts.reduce(
        (sum, size, answer) => sum + (Math.sign(left(answer) - left(answerNumber(row))) === sign ? size : 0),
        0,
      ) / before,
  );
  return {
    before,
    after,
    played,
    best: isBettered ? found : played,
    isSampled,
    luck: worse + tied / 2,
    tied,
  };
}

/** How well a guess split the codes, from 0 to 1, where the best guess is 1. */
export function skillOf({ played, best }: Appraisal): number {
  return best.bits < 1e-9 ? Number(played.couldWin) : Math.max(played.bits / best.bits, 0);
}

/** A row's appraisal in words: its guess, and then its luck if it had any part. */
export function remarksOn(appraisal: Appraisal): [skill: Message, luck: Message | null] {
  const { before, after, played, best } = appraisal;
  if (before === 1)
    return [
      played.couldWin
        ? msg('Only this code fitted.')
        : msg('Only {guess} fitted, so this try told nothing.', { guess: best.guess }),
      null,
    ];
  if (after === before)
    return [
      msg('It could only get this answer, so it told nothing. {guess} leaves {left} on average.', {
        guess: best.guess,
        left: averageLeft(best),
      }),
      null,
    ];
  return [skillText(appraisal), luckText(appraisal)];
}

function skillText(appraisal: Appraisal): Message {
  const { played, best, isSampled } = appraisal;
  const left = averageLeft(played);
  if (best.guess === played.guess)
    return isSampled
      ? msg('No guess that was sampled does better: it leaves {left} on average.', { left })
      : msg('No guess does better: it leaves {left} on average.', { left });
  return skillOf(appraisal) > 1 - 1e-9
    ? msg('{guess} splits them as well, and could have won.', { guess: best.guess })
    : msg('It leaves {left} on average. {guess} tells more, and leaves {fewer}.', {
        left,
        guess: best.guess,
        fewer: averageLeft(best),
      });
}

function luckText({ luck, tied }: Appraisal): Message {
  const inHundred = (share: number): number => Math.min(Math.round(100 * share), 99);
  if (luck >= 0.7)
    return msg(
      'A lucky answer: {times, plural, one {# time} other {# times}} in 100, more codes would have been left.',
      { times: inHundred(luck - tied / 2) },
    );
  if (luck <= 0.3)
    return msg(
      'An unlucky answer: {times, plural, one {# time} other {# times}} in 100, fewer codes would have been left.',
      { times: inHundred(1 - luck - tied / 2) },
    );
  return msg('The answer was an ordinary one.');
}

function averageLeft({ expected }: Split): Message {
  return expected < 10
    ? msg('{value, number, ::.0}', { value: expected })
    : msg('{value, number, integer}', { value: expected });
}

function couldWin(space: Space, rows: readonly Row[], guess: Code): boolean {
  return codeFault(space, guess) === null && rows.every((row) => fits(guess, row));
}
