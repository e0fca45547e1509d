import type { Row, Space } from './types';

/** A code as a number, four bits a peg, so that its order is the code's own and its hexadecimal is its text. */
export type Packed = number;

/** A packed code as text. */
export function unpack(code: Packed, pegs: number): string {
  return code.toString(16).padStart(pegs, '0');
}

/** Every secret that fits some rows, in order, up to so many. It is built peg by peg, and dropped once it cannot fit. */
export function candidates(
  { pegs, colours, repeats }: Space,
  rows: readonly Row[],
  most = Infinity,
): Packed[] {
  const found: Packed[] = [];
  const used = new Uint8Array(colours);
  const clues = rows.map(({ guess, wellPlaced, misplaced }) => ({
    digits: Array.from(guess, Number),
    counts: Array.from(used, (_, colour) => guess.split(String(colour)).length - 1),
    // What the pegs from each place on must still provide.
    exact: new Int8Array(pegs + 1).fill(wellPlaced),
    shared: new Int8Array(pegs + 1).fill(wellPlaced + misplaced),
  }));
  const allows = (place: number, colour: number): boolean => {
    for (const { digits, counts, exact, shared } of clues) {
      exact[place + 1] = exact[place] - Number(digits[place] === colour);
      shared[place + 1] = shared[place] - Number(used[colour] < counts[colour]);
      if (Math.min(exact[place + 1], shared[place + 1]) < 0) return false;
      if (Math.max(exact[place + 1], shared[place + 1]) > pegs - place - 1) return false;
    }
    return repeats || used[colour] === 0;
  };
  const extend = (code: Packed, place: number): void => {
    if (place === pegs) return void found.push(code);
    for (let colour = 0; colour < colours && found.length < most; colour++) {
      if (!allows(place, colour)) continue;
      used[colour]++;
      extend((code << 4) | colour, place + 1);
      used[colour]--;
    }
  };
  extend(0, 0);
  return found;
}

/** The places of some rows that no secret fits, of which none can be spared; empty if a secret fits them all. */
export function contradiction(space: Space, rows: readonly Row[]): number[] {
  const clash = (places: readonly number[]): boolean =>
    candidates(
      space,
      places.map((place) => rows[place]),
      1,
    ).length === 0;
  const all = [...rows.keys()];
  if (!clash(all)) return [];
  return all.reduce((kept, place) => {
    const without = kept.filter((other) => other !== place);
    return clash(without) ? without : kept;
  }, all);
}
