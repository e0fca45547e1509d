import type { Packed } from '../candidates';
import type { Answer } from '../types';

/** How many different numbers an answer can have. */
export const ANSWERS = 64;

/** An answer as one number. */
export function answerNumber({ wellPlaced, misplaced }: Answer): number {
  return 8 * wellPlaced + wellPlaced + misplaced;
}

/** Some secrets, laid out so that a guess can be answered by all of them quickly. */
export class Secrets {
  private readonly low: Int32Array;
  private readonly high: Int32Array;

  constructor(
    readonly codes: readonly Packed[],
    private readonly pegs: number,
  ) {
    this.low = Int32Array.from(codes, (code) => tally(code, pegs, 0));
    this.high = Int32Array.from(codes, (code) => tally(code, pegs, 5));
  }

  /** How many of them give each answer to a guess, by the answer's number. With `answers`, each one's is noted there. */
  split(guess: Packed, parts: Int32Array = new Int32Array(ANSWERS), answers?: Uint8Array): Int32Array {
    const { codes, low, high, pegs } = this;
    const guessLow = tally(guess, pegs, 0);
    const guessHigh = tally(guess, pegs, 5);
    parts.fill(0);
    for (let place = 0; place < codes.length; place++) {
      const differing = (((codes[place] ^ guess) & 0x777777) + 0x777777) | (codes[place] ^ guess);
      const wrong = Math.imul((differing >> 3) & 0x111111, 0x11111100) >>> 28;
      const answer = 8 * (pegs - wrong) + bitsIn(low[place] & guessLow) + bitsIn(high[place] & guessHigh);
      parts[answer]++;
      if (answers) answers[place] = answer;
    }
    return parts;
  }
}

/** Five colours' counts as runs of bits, six apart, so that the pegs that two codes share are the bits that they do. */
function tally(code: Packed, pegs: number, firstColour: number): number {
  let bits = 0;
  for (let place = 0; place < pegs; place++) {
    const shift = 6 * (((code >> (4 * place)) & 15) - firstColour);
    if (shift >= 0 && shift < 30) bits |= (bits & (63 << shift)) + (1 << shift);
  }
  return bits;
}

function bitsIn(word: number): number {
  const pairs = word - ((word >> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}
