/** Counts the time for which a game is in play and on the screen. */
export class Stopwatch {
  private since: number | null = null;

  /** It starts stopped, at so many milliseconds. */
  constructor(private counted: number) {}

  get played(): number {
    return Math.round(this.counted + (this.since === null ? 0 : performance.now() - this.since));
  }

  run(isRunning: boolean): void {
    this.counted = this.played;
    this.since = isRunning ? performance.now() : null;
  }
}
