import type { Random } from '../../match/random';
import { msg, type Message } from '../../text/message';
import { inWords } from '../../text/words';
import type { Answer, Code, Row, Space } from './types';

/** The sizes that a game may have. */
export const LIMITS = {
  pegs: { min: 3, max: 6 },
  colours: { min: 4, max: 10 },
  tries: { min: 6, max: 15 },
} as const;

/** Why there is no such game, or null if there is. */
export function spaceFault(space: Space & { readonly tries?: number }): Message | null {
  for (const name of ['pegs', 'colours', 'tries'] as const) {
    const { min, max } = LIMITS[name];
    const value = space[name] ?? min;
    if (!Number.isInteger(value) || value < min || value > max)
      return msg(
        '{name, select, pegs {A game has {min} to {max} pegs.} colours {A game has {min} to {max} colours.} other {A game has {min} to {max} tries.}}',
        { name, min, max },
      );
  }
  if (space.repeats || space.colours >= space.pegs) return null;
  return msg(
    'A secret of {count} different pegs needs at least {count} colours. Add colours, or allow repeats.',
    { count: inWords(space.pegs) },
  );
}

/** Why some text is not a code of a space, or null if it is. */
export function codeFault({ pegs, colours, repeats }: Space, code: Code): Message | null {
  const stray = Array.from(code).find((digit) => !/\d/.test(digit) || Number(digit) >= colours);
  if (stray !== undefined)
    return msg('There is no peg “{peg}”: they go from 0 to {highest}.', { peg: stray, highest: colours - 1 });
  if (code.length !== pegs)
    return msg(
      'A code has {pegs, plural, other {# pegs}}, and this has {count, plural, one {# peg} other {# pegs}}.',
      { pegs, count: code.length },
    );
  return repeats || new Set(code).size === pegs
    ? null
    : msg('The secret may not repeat a colour in this game.');
}

/** Whether two spaces have the same codes. */
export function isSameSpace(one: Space, other: Space): boolean {
  return one.pegs === other.pegs && one.colours === other.colours && one.repeats === other.repeats;
}

/** How many secrets a space has. */
export function sizeOf({ pegs, colours, repeats }: Space): number {
  return Array.from({ length: pegs }, (_, place) => colours - (repeats ? 0 : place)).reduce(
    (product, choices) => product * choices,
  );
}

/** A secret, each as likely as the others. */
export function drawSecret({ pegs, colours, repeats }: Space, random: Random): Code {
  if (repeats) return Array.from({ length: pegs }, () => random.below(colours)).join('');
  return random
    .shuffled([...Array<number>(colours).keys()])
    .slice(0, pegs)
    .join('');
}

/** The answer that a secret gives to a guess. */
export function answerTo(guess: Code, secret: Code): Answer {
  const count = (code: Code, digit: string): number => code.split(digit).length - 1;
  const wellPlaced = Array.from(guess).filter((digit, place) => digit === secret[place]).length;
  const shared = [...new Set(guess)].reduce(
    (sum, digit) => sum + Math.min(count(guess, digit), count(secret, digit)),
    0,
  );
  return { wellPlaced, misplaced: shared - wellPlaced };
}

/** Whether a code, if it were the secret, would have given a row its answer. */
export function fits(code: Code, row: Row): boolean {
  const { wellPlaced, misplaced } = answerTo(row.guess, code);
  return wellPlaced === row.wellPlaced && misplaced === row.misplaced;
}
