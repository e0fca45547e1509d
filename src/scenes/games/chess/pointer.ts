import type { Square } from 'chessops/types';
import type Phaser from 'phaser';
import type { Intent } from '../../../logic/games/chess/controls';
import { listenForGestures, type Press } from '../../input/gestures';
import type { Point } from '../../stage/box';
import type { Board } from './board';
import { squareAt } from './layout';

/** What the pointer needs of its scene. */
export interface PointerScene {
  board(): Board | null;
  /** The square of the piece that is picked up. */
  chosen(): Square | null;
  /** Something has moved, so a frame is needed. */
  wake(): void;
  intend(intent: Intent): void;
}

/** Moves by tap and tap, or by dragging. */
export class PiecePointer {
  /** Where a piece was let go, while the move that it made is being played. */
  dropped: Point | null = null;

  constructor(
    input: Phaser.Input.InputPlugin,
    private readonly scene: PointerScene,
  ) {
    listenForGestures(input, { pressed: (point) => this.press(point) });
  }

  private press(start: Point): Press | null {
    const { scene } = this;
    const from = this.squareAt(start);
    const wasChosen = from !== null && scene.chosen() === from;
    if (!wasChosen) scene.intend(from === null ? { type: 'cancel' } : { type: 'tap', square: from });
    if (from === null || scene.chosen() !== from) return null;
    return {
      dragged({ x, y }, isFinger) {
        // It grows under a finger, which would otherwise hide it.
        if (scene.chosen() === from)
          scene
            .board()
            ?.lift(from)
            ?.setPosition(x, y)
            .setScale(isFinger ? 1.5 : 1.16);
        scene.wake();
      },
      released: (point, wasDragged) => {
        if (wasDragged) scene.board()?.settle(from);
        scene.wake();
        if (scene.chosen() !== from) return;
        const square = point && this.squareAt(point);
        if (square === null || (square === from && wasChosen)) scene.intend({ type: 'cancel' });
        else if (square !== from && wasDragged) this.drop(square, point);
      },
    };
  }

  private drop(square: Square, point: Point | null): void {
    this.dropped = point;
    this.scene.intend({ type: 'drop', square });
    this.dropped = null;
  }

  private squareAt(point: Point): Square | null {
    const board = this.scene.board();
    return board && squareAt(board.layout, point);
  }
}
