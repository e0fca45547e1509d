import type Phaser from 'phaser';
import type { Motion } from '../effects/motion';
import type { Box } from '../stage/box';

/** A game's picture on the menu. */
export interface Picture {
  /** Plays the picture's short animation, from its start to its resting state. */
  play(motion: Motion): Promise<void>;
  destroy(): void;
}

/** Draws a picture at rest, inside a box. */
export type Painter = (scene: Phaser.Scene, box: Box, ratio: number) => Picture;
