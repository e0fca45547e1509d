import Phaser from 'phaser';

/** The canvas's size in CSS pixels, which are also the world's units, and its device pixels to each. */
export interface Viewport {
  readonly width: number;
  readonly height: number;
  readonly ratio: number;
}

/** A scene that can always draw itself from nothing, on a game loop that sleeps while nothing moves. */
export abstract class StageScene extends Phaser.Scene {
  /** Null until the scene is on the stage, and again once it has left. */
  protected viewport: Viewport | null = null;

  /** Whether anything moves. All timing goes through tweens, so tweens and particles are all there is. */
  get busy(): boolean {
    return this.viewport !== null && (this.tweens.getTweens().length > 0 || hasParticles(this.children.list));
  }

  /** Loads whatever must be at hand before the first draw. */
  abstract prepare(): Promise<void>;

  /** Lays everything out afresh. The stage calls it on entry, resize and a restored WebGL context. */
  fit(viewport: Viewport): void {
    this.viewport = viewport;
    this.cameras.main.setSize(this.scale.width, this.scale.height).setOrigin(0, 0).setZoom(viewport.ratio);
    this.tweens.killAll();
    this.tearDown();
    this.build(viewport);
    this.wake();
  }

  /** The stage calls this as the scene leaves. */
  leave(): void {
    this.tearDown();
    this.viewport = null;
  }

  /** Lays everything out afresh at the same size. */
  protected refit(): void {
    if (this.viewport) this.fit(this.viewport);
  }

  /** Call before changing anything: the first tick after a sleep swallows the time slept. */
  protected wake(): void {
    if (this.viewport !== null) this.game.events.emit(WAKE);
  }

  protected abstract build(viewport: Viewport): void;

  protected abstract tearDown(): void;
}

/** The game event by which a scene asks for frames. */
export const WAKE = 'parlour-wake';

function hasParticles(objects: readonly Phaser.GameObjects.GameObject[]): boolean {
  return objects.some((object) => {
    if (object instanceof Phaser.GameObjects.Container) return hasParticles(object.list);
    return (
      object instanceof Phaser.GameObjects.Particles.ParticleEmitter && object.getAliveParticleCount() > 0
    );
  });
}
