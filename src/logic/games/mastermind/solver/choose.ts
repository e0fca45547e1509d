import type { Random } from '../../../match/random';
import { candidates, unpack, type Packed } from '../candidates';
import type { Code, Row, Space } from '../types';
import { distinctGuesses } from './guesses';
import { ANSWERS, Secrets } from './split';
import { COSTS, type Cost, type Strategy } from './strategies';
import { guessInTree, type Trees } from './tree';

/** A guess, and whether it was picked from samples rather than from everything. */
export interface Choice {
  readonly guess: Code;
  readonly isSampled: boolean;
}

// About a sixth of a second's work on a laptop, which leaves a tablet room to answer within one.
const MOST_ANSWERS = 16_000_000;
const MOST_GUESSES = 60_000;
const SECRETS_SAMPLED = 4000;
const SHORT_LIST = 8;
const SECOND_LOOK_OVERHEAD = 300;
const TOLERANCE = 1e-9;

/** A strategy's next guess. Some secret must fit the rows. */
export function chooseGuess(
  space: Space,
  rows: readonly Row[],
  strategy: Strategy,
  trees: Trees,
  random: Random,
): Choice {
  const known = strategy === 'best' ? guessInTree(trees, space, rows) : null;
  if (known !== null) return { guess: known, isSampled: false };
  return cheapestGuess(space, rows, COSTS[strategy], random, strategy === 'best');
}

/** The guess whose split costs least; then one that could be the secret; then the lowest. It may check its choice one guess deeper. */
export function cheapestGuess(
  space: Space,
  rows: readonly Row[],
  cost: Cost,
  random: Random,
  looksAhead = false,
): Choice {
  const possible = candidates(space, rows);
  const perfect = perfectGuess(space, possible);
  if (perfect !== undefined) return { guess: unpack(perfect, space.pegs), isSampled: false };

  const every = distinctGuesses(space, rows);
  const isSampled = every.length > MOST_GUESSES || every.length * possible.length > MOST_ANSWERS;
  const secrets = new Secrets(isSampled ? sample(possible, SECRETS_SAMPLED, random) : possible, space.pegs);
  const room = Math.min(Math.floor(MOST_ANSWERS / secrets.codes.length), MOST_GUESSES);
  const guesses =
    every.length <= room
      ? every
      : [...sample(possible, room >> 1, random), ...sample(every, room >> 1, random)];

  const parts = new Int32Array(ANSWERS);
  const rated = guesses.map((guess) => {
    const couldWin = includes(possible, guess);
    return { guess, couldWin, cost: cost(secrets.split(guess, parts), couldWin) };
  });
  // A second look costs as much again for each guess that gets one, and more for a handful of secrets.
  const spare =
    Math.floor(MOST_ANSWERS / (guesses.length * (secrets.codes.length + SECOND_LOOK_OVERHEAD))) - 1;
  const shortList =
    looksAhead && !isSampled && spare > 1 ? leaders(rated, Math.min(spare, SHORT_LIST)) : null;
  const finalists = shortList?.map((one) =>
    Object.assign(one, { cost: costAhead(secrets, one.guess, guesses, cost, space) }),
  );
  const best = (finalists ?? rated).reduce((leader, other) => {
    const isTied = Math.abs(other.cost - leader.cost) <= TOLERANCE;
    return (isTied ? other.couldWin && !leader.couldWin : other.cost < leader.cost) ? other : leader;
  });
  return { guess: unpack(best.guess, space.pegs), isSampled };
}

/** The cheapest few guesses, leaving out any that costs just what another does, which is nearly always its twin. */
function leaders<T extends { readonly cost: number }>(rated: readonly T[], count: number): T[] {
  const sorted = rated.toSorted((a, b) => a.cost - b.cost);
  return sorted
    .filter(({ cost }, place) => place === 0 || cost - sorted[place - 1].cost > TOLERANCE)
    .slice(0, count);
}

/** What a guess costs if each of its answers is followed by the cheapest next one. */
function costAhead(
  secrets: Secrets,
  guess: Packed,
  guesses: readonly Packed[],
  cost: Cost,
  { pegs }: Space,
): number {
  const answers = new Uint8Array(secrets.codes.length);
  const parts = new Int32Array(ANSWERS);
  secrets.split(guess, parts, answers);
  return [...new Set(answers)].reduce((total, answer) => {
    const codes = secrets.codes.filter((code, place) => answers[place] === answer && code !== guess);
    if (codes.length < 3) return total + Math.max(2 * codes.length - 1, 0);
    const part = new Secrets(codes, pegs);
    const cheapest = (some: readonly Packed[], couldWin: boolean): number =>
      some.reduce((least, next) => Math.min(least, cost(part.split(next, parts), couldWin)), Infinity);
    const within = cheapest(codes, true);
    // No guess that cannot win costs less than one for each secret.
    return (
      total + codes.length + (within <= codes.length ? within : Math.min(within, cheapest(guesses, false)))
    );
  }, 0);
}

/** A possible secret that gives each of the others a different answer, which no strategy can better. */
function perfectGuess({ pegs }: Space, possible: readonly Packed[]): Packed | undefined {
  if (possible.length > ANSWERS) return undefined;
  const secrets = new Secrets(possible, pegs);
  return possible.find((guess) => secrets.split(guess).every((size) => size < 2));
}

/** One from each of so many equal stretches, which is more even than drawing them all at random. */
function sample(codes: readonly Packed[], count: number, random: Random): readonly Packed[] {
  if (codes.length <= count) return codes;
  const edge = (stretch: number): number => Math.floor((stretch * codes.length) / count);
  return Array.from(
    { length: count },
    (_, stretch) => codes[edge(stretch) + random.below(edge(stretch + 1) - edge(stretch))],
  );
}

function includes(sorted: readonly Packed[], code: Packed): boolean {
  let low = 0;
  let high = sorted.length - 1;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (sorted[middle] < code) low = middle + 1;
    else high = middle;
  }
  return sorted[low] === code;
}
