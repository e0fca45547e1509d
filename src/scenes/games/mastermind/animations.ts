import type Phaser from 'phaser';
import type { GameEvent } from '../../../logic/games/mastermind/types';
import { playSound } from '../../../platform/sound';
import { throwConfetti } from '../../effects/confetti';
import type { Motion } from '../../effects/motion';
import type { Board } from './board';
import { holeIn } from './layout';

/** Pegs land one after another, each with a click. */
export async function popIn(
  motion: Motion,
  pegs: readonly Phaser.GameObjects.Container[],
  beat: number,
  pitch = 1,
): Promise<void> {
  for (const peg of pegs) peg.setAlpha(0).setScale(motion.reduced ? 1 : 1.8);
  for (const peg of pegs) {
    await motion.tween({ targets: peg, alpha: 1, scale: 1, duration: beat, ease: 'Quad.easeIn' });
    if (pitch > 0) playSound('place', pitch);
  }
}

export async function lowerShield(board: Board, motion: Motion): Promise<void> {
  const shield = board.cover();
  if (shield === null) return;
  const { y } = shield;
  shield.setAlpha(0).setY(y - (motion.reduced ? 0 : 0.6 * board.layout.unit));
  await motion.tween({ targets: shield, y, alpha: 1, duration: 260, ease: 'Quad.easeIn' });
  playSound('capture');
}

/** The shield swings up on its hinge, and shows the secret. */
export async function liftShield(
  board: Board,
  motion: Motion,
  { secret }: Extract<GameEvent, { type: 'ended' }>,
): Promise<void> {
  const { shield, layout } = board;
  if (shield === null || secret === null || layout.shield === null) return motion.wait(200);
  board.lay(secret, layout.shield);
  await motion.wait(200);
  playSound('card');
  const swing = motion.reduced ? { alpha: 0 } : { y: shield.y - 0.5 * layout.unit, scaleY: 0 };
  await motion.tween({ targets: shield, ...swing, duration: 560, ease: 'Back.easeIn' });
}

export function celebrate(board: Board, motion: Motion, row: number): void {
  const { rows, pegs } = board.layout;
  throwConfetti(
    board,
    motion,
    [0, pegs / 2, pegs].map((hole) => holeIn(rows[row], hole)),
    '#55a6ea',
  );
}
