const LULL_MS = 140;

/**
 * Waits for a pan or zoom to come to rest, since painting sharply is too slow for every frame of one. It is not a
 * tween, which a skip would kill, nor a Phaser timer, which stops while the loop sleeps.
 */
export class Lull {
  private timer = 0;

  get isAwaited(): boolean {
    return this.timer !== 0;
  }

  await(rested: () => void): void {
    this.cancel();
    this.timer = window.setTimeout(() => {
      this.timer = 0;
      rested();
    }, LULL_MS);
  }

  cancel(): void {
    window.clearTimeout(this.timer);
    this.timer = 0;
  }
}
