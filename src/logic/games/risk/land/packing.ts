import type { Edge, Land } from './types';

/** A land as it is shipped, with each edge as a short text. */
export interface PackedLand extends Omit<Land, 'edges'> {
  readonly edges: readonly string[];
}

// Printable ASCII, less what a string in a script would have to escape.
const DIGITS = Array.from({ length: 95 }, (_, place) => String.fromCharCode(32 + place))
  .join('')
  .replaceAll(/["$'\\`]/g, '');
// A number ends with one of the first so many digits. Most steps are small enough to need no other.
const LAST = 72;
const LEADING = DIGITS.length - LAST;

/** Packs a land. An edge is its two sides, then each point's step from the one before, in tenths. */
export function packLand(land: Land): PackedLand {
  return { ...land, edges: land.edges.map(packEdge) };
}

/** A shipped land, ready to be drawn. */
export function unpackLand(packed: PackedLand): Land {
  return { ...packed, edges: packed.edges.map(unpackEdge) };
}

function packEdge({ left, right, points }: Edge): string {
  const tenths = points.map((value) => Math.round(10 * value));
  const steps = tenths.map((value, place) => value - (place < 2 ? 0 : tenths[place - 2]));
  return [left, right, ...steps].map(writeNumber).join('');
}

function unpackEdge(text: string): Edge {
  const [left, right, ...steps] = readNumbers(text);
  const tenths = [0, 0];
  return { left, right, points: steps.map((step, place) => (tenths[place % 2] += step) / 10) };
}

function writeNumber(signed: number): string {
  const value = signed < 0 ? -2 * signed - 1 : 2 * signed;
  let text = DIGITS[value % LAST];
  for (let rest = Math.floor(value / LAST); rest > 0; rest = Math.floor((rest - 1) / LEADING))
    text = DIGITS[LAST + ((rest - 1) % LEADING)] + text;
  return text;
}

function readNumbers(text: string): number[] {
  const numbers: number[] = [];
  let rest = 0;
  for (const letter of text) {
    const digit = DIGITS.indexOf(letter);
    if (digit >= LAST) {
      rest = rest * LEADING + digit - LAST + 1;
    } else {
      const value = rest * LAST + digit;
      numbers.push(value % 2 === 0 ? value / 2 : -(value + 1) / 2);
      rest = 0;
    }
  }
  return numbers;
}
