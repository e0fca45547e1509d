/** How bad a move was, the worst first. */
export const FAULTS = ['blunder', 'mistake', 'inaccuracy'] as const;

/** One of the three kinds of bad move. */
export type Fault = (typeof FAULTS)[number];

const LEAST_DROP: Readonly<Record<Fault, number>> = { blunder: 15, mistake: 10, inaccuracy: 5 };

/** The winning chances, from 0 to 100, that an evaluation stands for. */
export function winPercent(centipawns: number): number {
  return 100 / (1 + Math.exp(-0.00368208 * centipawns));
}

/** The accuracy, from 0 to 100, of a move that lost so many points of winning chances. */
export function moveAccuracy(drop: number): number {
  return Math.min(Math.max(103.1668 * Math.exp(-0.04354 * drop) - 2.1669, 0), 100);
}

/** What such a drop makes a move, if it is large enough to matter. */
export function faultOf(drop: number): Fault | null {
  return FAULTS.find((fault) => drop >= LEAST_DROP[fault]) ?? null;
}

/** A side's accuracy: halfway between the plain and the harmonic mean of its moves', so that a blunder tells. */
export function sideAccuracy(drops: readonly number[]): number | null {
  if (drops.length === 0) return null;
  const mean = (values: readonly number[]): number =>
    values.reduce((sum, value) => sum + value) / values.length;
  const accuracies = drops.map(moveAccuracy);
  return (mean(accuracies) + 1 / mean(accuracies.map((accuracy) => 1 / Math.max(accuracy, 1)))) / 2;
}
