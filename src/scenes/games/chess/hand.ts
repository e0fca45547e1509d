import type { Square } from 'chessops/types';
import type Phaser from 'phaser';
import type { Intent } from '../../../logic/games/chess/controls';
import type { Point } from '../../stage/box';
import { listenForDrags, type Drag } from '../../input/drags';
import type { Board } from './board';
import { squareAt } from './layout';

/** What the hand needs of its scene. */
export interface Reach {
  board(): Board | null;
  /** The square of the piece that is picked up. */
  chosen(): Square | null;
  /** Something has moved, so a frame is needed. */
  stirred(): void;
  intend(intent: Intent): void;
}

/** Moves by tap and tap, or by dragging. */
export class Hand {
  /** Where a piece was let go, while the move that it made is being played. */
  dropped: Point | null = null;

  constructor(
    input: Phaser.Input.InputPlugin,
    private readonly reach: Reach,
  ) {
    listenForDrags(input, (point) => this.press(point));
  }

  private press(start: Point): Drag | null {
    const { reach } = this;
    const from = this.squareAt(start);
    const wasChosen = from !== null && reach.chosen() === from;
    if (!wasChosen) reach.intend(from === null ? { type: 'cancel' } : { type: 'tap', square: from });
    if (from === null || reach.chosen() !== from) return null;
    return {
      moved({ x, y }, isFinger) {
        // It grows under a finger, which would otherwise hide it.
        if (reach.chosen() === from)
          reach
            .board()
            ?.lift(from)
            ?.setPosition(x, y)
            .setScale(isFinger ? 1.5 : 1.16);
        reach.stirred();
      },
      ended: (point, wasDragged) => {
        if (wasDragged) reach.board()?.settle(from);
        reach.stirred();
        if (reach.chosen() !== from) return;
        const square = point && this.squareAt(point);
        if (square === null || (square === from && wasChosen)) reach.intend({ type: 'cancel' });
        else if (square !== from && wasDragged) this.drop(square, point);
      },
    };
  }

  private drop(square: Square, point: Point | null): void {
    this.dropped = point;
    this.reach.intend({ type: 'drop', square });
    this.dropped = null;
  }

  private squareAt(point: Point): Square | null {
    const board = this.reach.board();
    return board && squareAt(board.layout, point);
  }
}
