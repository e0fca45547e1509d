/** One measured figure, beside what it is held against. */
export interface Figure {
  readonly name: string;
  readonly measured: string;
  /** The target or baseline, in words. */
  readonly against: string;
  /** Absent where the figure has a baseline but no target. */
  readonly met?: boolean;
}

export type Benchmark = () => Iterable<Figure> | AsyncIterable<Figure>;

export function formatFigure({ name, measured, against, met }: Figure): string {
  const verdict = met === undefined ? '    ' : met ? 'ok  ' : 'MISS';
  return `${verdict} ${name}: ${measured} (${against})`;
}

export function percent(fraction: number): string {
  return `${(100 * fraction).toFixed(1)}%`;
}

export function quantile(values: readonly number[], fraction: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.min(Math.floor(fraction * sorted.length), sorted.length - 1)];
}

/** How long a computer player took over its moves, in milliseconds. */
export function answerTime(name: string, times: readonly number[], limit = 1000): Figure {
  const slowest = quantile(times, 1);
  const measured = `median ${quantile(times, 0.5).toFixed(0)} ms, slowest ${slowest.toFixed(0)} ms`;
  return { name, measured, against: `under ${limit} ms`, met: slowest < limit };
}

export function atLeast(name: string, rate: number, target: number): Figure {
  return { name, measured: percent(rate), against: `at least ${percent(target)}`, met: rate >= target };
}
