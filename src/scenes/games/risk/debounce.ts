const REST_MS = 140;

/**
 * Waits for a pan or zoom to come to rest, since painting sharply is too slow for every frame of one. It is not a
 * tween, which a skip would kill, nor a Phaser timer, which stops while the loop sleeps.
 */
export class Debounce {
  private timer = 0;

  get isPending(): boolean {
    return this.timer !== 0;
  }

  after(rested: () => void): void {
    this.cancel();
    this.timer = window.setTimeout(() => {
      this.timer = 0;
      rested();
    }, REST_MS);
  }

  cancel(): void {
    window.clearTimeout(this.timer);
    this.timer = 0;
  }
}
