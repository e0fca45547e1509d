import type Phaser from 'phaser';
import { reducedMotion, settings, SPEEDS } from '../../platform/settings';

type TweenConfig = Phaser.Types.Tweens.TweenBuilderConfig & { duration: number; delay?: number };

/**
 * Tweens as promises, at the speed that the player chose. A killed tween never settles, so skipping an
 * animation simply leaves the rest of its async function unrun.
 */
export class Motion {
  readonly speed: number;
  /** When set, things fade instead of moving. */
  readonly reduced = reducedMotion.peek();

  /** `haste` multiplies the speed of the settings. */
  constructor(
    private readonly scene: Phaser.Scene,
    private readonly haste = 1,
  ) {
    this.speed = SPEEDS[settings.peek().speed] * haste;
  }

  /** The same, but so many times faster. */
  hastened(factor: number): Motion {
    return new Motion(this.scene, this.haste * factor);
  }

  tween(config: TweenConfig): Promise<void> {
    return new Promise((resolve) => {
      this.scene.tweens.add({ ...config, onComplete: () => resolve() }).setTimeScale(this.speed);
    });
  }

  /** Calls `step` every frame with a progress from 0 to 1. */
  over(duration: number, step: (progress: number) => void): Promise<void> {
    const clock = { progress: 0 };
    return this.tween({ targets: clock, progress: 1, duration, onUpdate: () => step(clock.progress) });
  }

  wait(duration: number): Promise<void> {
    return this.over(duration, () => undefined);
  }

  /** Waits in real time, whatever the chosen speed. */
  hold(duration: number): Promise<void> {
    return this.wait(duration * this.speed);
  }

  fade(targets: object, alpha: number, duration = 200): Promise<void> {
    return this.tween({ targets, alpha, duration });
  }

  /** Rattles something about its resting place, dying away. */
  async shake(
    target: { x: number; y: number },
    strength: { readonly x: number; readonly y: number },
    duration: number,
  ): Promise<void> {
    if (this.reduced) return;
    await this.over(duration, (progress) => {
      const phase = (progress * duration) / 16;
      target.x = Math.sin(phase) * strength.x * (1 - progress);
      target.y = Math.sin(phase * 1.3 + 1) * strength.y * (1 - progress);
    });
  }
}
