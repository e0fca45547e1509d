/** The ways in which the computer can guess. */
export const STRATEGIES = ['best', 'entropy', 'knuth'] as const;

/** One of the ways in which the computer can guess. */
export type Strategy = (typeof STRATEGIES)[number];

/** What a split costs, from how many secrets give each answer and whether one of them is the guess. Less is better. */
export type Cost = (parts: Int32Array, couldWin: boolean) => number;

/** Each strategy's measure. `best` uses its own only where no tree gives the optimum. */
export const COSTS: Readonly<Record<Strategy, Cost>> = {
  knuth: (parts) => parts.reduce((largest, size) => Math.max(largest, size)),
  entropy: (parts) => -bitsOf(parts),
  best: (parts, couldWin) => parts.reduce((sum, size) => sum + guessesFor(size), -Number(couldWin)),
};

/** How much an answer tells on average, in bits. */
export function bitsOf(parts: Int32Array): number {
  const total = parts.reduce((sum, size) => sum + size);
  return (
    Math.log2(total) -
    parts.reduce((sum, size) => (size > 1 ? sum + (size / total) * Math.log2(size) : sum), 0)
  );
}

/** How many secrets an answer leaves on average. */
export function expectedLeft(parts: Int32Array): number {
  return parts.reduce((sum, size) => sum + size * size, 0) / parts.reduce((sum, size) => sum + size);
}

// Roughly what finding each of so many secrets takes in all: a few need two guesses each, but for the lucky one,
// and beyond that each guess divides them by about ten.
function guessesFor(size: number): number {
  return size === 0 ? 0 : 2 * size - 1 + 0.43 * size * Math.log(1 + (size - 1) ** 2 / (6 * size + 30));
}
