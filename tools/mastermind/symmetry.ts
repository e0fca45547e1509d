import { candidates, unpack, type Packed } from '../../src/logic/games/mastermind/candidates';
import type { Code, Space } from '../../src/logic/games/mastermind/types';

/** One guess from each family that a swap of places and colours makes alike, without changing the earlier guesses. */
export function unlikeGuesses(space: Space, earlier: readonly Code[]): Set<Packed> {
  const { pegs } = space;
  const orders = candidates({ pegs, colours: pegs, repeats: false }, []).map((order) =>
    Array.from(unpack(order, pegs), Number),
  );
  const families = new Map<string, Packed>();
  for (const guess of candidates({ ...space, repeats: true }, [])) {
    const codes = [...earlier, unpack(guess, pegs)];
    const [family] = orders
      .map((order) => pattern(codes.flatMap((code) => order.map((place) => code[place]))))
      .toSorted();
    if (!families.has(family)) families.set(family, guess);
  }
  return new Set(families.values());
}

/** Some pegs with their colours numbered in the order in which they appear. */
function pattern(pegs: readonly string[]): string {
  const colours = [...new Set(pegs)];
  return pegs.map((peg) => colours.indexOf(peg)).join('');
}
