import type { Square } from 'chessops/types';
import Phaser from 'phaser';
import type { Intent } from '../../logic/chess/controls';
import type { Board } from './board';
import { squareAt, type Point } from './layout';

/** What the hand needs of its scene. */
export interface Reach {
  board(): Board | null;
  /** The square of the piece that is picked up. */
  chosen(): Square | null;
  /** Something has moved, so a frame is needed. */
  stirred(): void;
  intend(intent: Intent): void;
}

interface Grip {
  readonly pointer: Phaser.Input.Pointer;
  readonly square: Square;
  readonly start: Point;
  /** Whether the piece was picked up before this press, in which case a tap puts it down. */
  readonly wasChosen: boolean;
  isDragging: boolean;
}

// A finger wobbles as it taps.
const DRAG_FROM = 6;

/** Moves by tap and tap, or by dragging. */
export class Hand {
  /** Where a piece was let go, while the move that it made is being played. */
  dropped: Point | null = null;
  private grip: Grip | null = null;

  constructor(
    private readonly input: Phaser.Input.InputPlugin,
    private readonly reach: Reach,
  ) {
    const { Events } = Phaser.Input;
    input.on(Events.POINTER_DOWN, (pointer: Phaser.Input.Pointer) => this.press(pointer));
    input.on(Events.POINTER_MOVE, (pointer: Phaser.Input.Pointer) => this.drag(pointer));
    input.on(Events.POINTER_UP, (pointer: Phaser.Input.Pointer) => this.release(pointer));
  }

  private press(pointer: Phaser.Input.Pointer): void {
    if (this.grip?.pointer.isDown && this.grip.pointer !== pointer) return;
    this.letGo();
    const [board, start] = [this.reach.board(), this.pointOf(pointer)];
    const square = board && squareAt(board.layout, start);
    if (square === null || (pointer.button !== 0 && !pointer.wasTouch))
      return this.reach.intend({ type: 'cancel' });
    const wasChosen = this.reach.chosen() === square;
    if (!wasChosen) this.reach.intend({ type: 'tap', square });
    if (this.reach.chosen() === square) this.grip = { pointer, square, start, wasChosen, isDragging: false };
  }

  private drag(pointer: Phaser.Input.Pointer): void {
    const [{ grip }, { x, y }] = [this, this.pointOf(pointer)];
    if (grip?.pointer !== pointer || this.reach.chosen() !== grip.square) return;
    grip.isDragging ||= Math.hypot(x - grip.start.x, y - grip.start.y) > DRAG_FROM;
    if (!grip.isDragging) return;
    // It grows under a finger, which would otherwise hide it.
    this.reach
      .board()
      ?.lift(grip.square)
      ?.setPosition(x, y)
      .setScale(pointer.wasTouch ? 1.5 : 1.16);
    this.reach.stirred();
  }

  private release(pointer: Phaser.Input.Pointer): void {
    const [{ grip }, board, point] = [this, this.reach.board(), this.pointOf(pointer)];
    if (grip?.pointer !== pointer) return;
    this.letGo();
    if (this.reach.chosen() !== grip.square) return;
    const square = board && !pointer.wasCanceled ? squareAt(board.layout, point) : null;
    if (square === null || (square === grip.square && grip.wasChosen))
      return this.reach.intend({ type: 'cancel' });
    if (square === grip.square || !grip.isDragging) return;
    this.dropped = point;
    this.reach.intend({ type: 'drop', square });
    this.dropped = null;
  }

  private letGo(): void {
    if (this.grip?.isDragging) this.reach.board()?.settle(this.grip.square);
    this.grip = null;
    this.reach.stirred();
  }

  // The pointer's own worldX and worldY stop following it once it leaves the canvas.
  private pointOf(pointer: Phaser.Input.Pointer): Point {
    return this.input.cameras.main.getWorldPoint(pointer.x, pointer.y);
  }
}
