import type { Random } from '../../match/random';
import { candidates } from './candidates';
import { codeFault, fits } from './codes';
import { codesText } from './commentary';
import { cheapestGuess, chooseGuess } from './solver/choose';
import { answerNumber, Secrets } from './solver/split';
import { bitsOf, COSTS, expectedLeft } from './solver/strategies';
import type { Trees } from './solver/tree';
import type { Code, Row, Space } from './types';

/** A suggested guess, and why. */
export interface Hint {
  readonly guess: Code;
  readonly text: string;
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
    return { guess, text: `Try ${guess}. It is the only code that fits every answer.` };
  const parts = new Secrets(possible, space.pegs).split(parseInt(guess, 16));
  const worst = Math.max(...parts);
  const average = Math.round(expectedLeft(parts)).toLocaleString('en');
  const effect =
    worst === 1
      ? 'its answer will tell you which is the secret'
      : `its answer will leave at most ${worst.toLocaleString('en')}${worst > 5 ? `, and about ${average} on average` : ''}`;
  const chance = couldWin(space, rows, guess)
    ? 'It could be the secret.'
    : 'It cannot be the secret, but it tells you enough to be worth a try.';
  return {
    guess,
    text: `Try ${guess}: of the ${codesText(possible.length)} that still fit, ${effect}. ${chance}`,
  };
}

/** Sets the row at some place beside the guess that would have told most. */
export function appraise(
  space: Space,
  all: readonly Row[],
  place: number,
  trees: Trees,
  random: Random,
): Appraisal {
  const [rows, row] = [all.slice(0, place), all[place]];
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
  const [played, found] = [splitBy(row.guess), splitBy(guess)];
  const gain = found.bits - played.bits;
  const isBettered = !isCoachs && (gain > 1e-9 || (gain > -1e-9 && found.couldWin && !played.couldWin));

  const parts = secrets.split(parseInt(row.guess, 16));
  const [before, after] = [secrets.codes.length, parts[answerNumber(row)]];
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

/** A row's appraisal in words: its guess, and then its luck. */
export function remarksOn(appraisal: Appraisal): [skill: string, luck: string] {
  const { before, played, best, isSampled, luck, tied } = appraisal;
  if (before === 1)
    return [
      played.couldWin ? 'Only this code fitted.' : `Only ${best.guess} fitted, so this try told nothing.`,
      '',
    ];
  const about = ({ expected }: Split): string =>
    expected < 10 ? expected.toFixed(1) : Math.round(expected).toLocaleString('en');
  const skill =
    best.guess === played.guess
      ? `No guess ${isSampled ? 'that was sampled ' : ''}does better: it leaves ${about(played)} on average.`
      : skillOf(appraisal) > 1 - 1e-9
        ? `${best.guess} splits them as well, and could have won.`
        : `It leaves ${about(played)} on average. ${best.guess} tells more, and leaves ${about(best)}.`;
  if (appraisal.after === before)
    return [
      `It could only get this answer, so it told nothing. ${best.guess} leaves ${about(best)} on average.`,
      '',
    ];
  const often = (share: number): string => `${Math.min(Math.round(100 * share), 99)} times in 100`;
  if (luck >= 0.7)
    return [skill, `A lucky answer: ${often(luck - tied / 2)}, more codes would have been left.`];
  return [
    skill,
    luck <= 0.3
      ? `An unlucky answer: ${often(1 - luck - tied / 2)}, fewer codes would have been left.`
      : 'The answer was an ordinary one.',
  ];
}

function couldWin(space: Space, rows: readonly Row[], guess: Code): boolean {
  return codeFault(space, guess) === null && rows.every((row) => fits(guess, row));
}
