import Phaser from 'phaser';
import type { Point } from '../stage/box';

/** What becomes of one press. */
export interface Drag {
  /** Called only once the pointer has gone far enough for it not to be a tap. */
  moved(point: Point, isFinger: boolean): void;
  /** The point is null if the browser took the pointer away. */
  ended(point: Point | null, wasDragged: boolean): void;
}

// A finger wobbles as it taps.
const DRAG_FROM = 6;

/** Follows one pointer at a time. `pressed` says what to do with each press, if anything. */
export function listenForDrags(
  input: Phaser.Input.InputPlugin,
  pressed: (point: Point) => Drag | null,
): void {
  const { Events } = Phaser.Input;
  let held: { pointer: Phaser.Input.Pointer; start: Point; drag: Drag; isDragged: boolean } | null = null;
  // The pointer's own worldX and worldY stop following it once it leaves the canvas.
  const pointOf = ({ x, y }: Point): Point => input.cameras.main.getWorldPoint(x, y);
  const end = (point: Point | null): void => {
    const was = held;
    held = null;
    was?.drag.ended(point, was.isDragged);
  };

  input.on(Events.POINTER_DOWN, (pointer: Phaser.Input.Pointer) => {
    if (held?.pointer.isDown && held.pointer !== pointer) return;
    end(null);
    const start = pointOf(pointer);
    const drag = pointer.wasTouch || pointer.button === 0 ? pressed(start) : null;
    held = drag && { pointer, start, drag, isDragged: false };
  });
  input.on(Events.POINTER_MOVE, (pointer: Phaser.Input.Pointer) => {
    if (held?.pointer !== pointer) return;
    const point = pointOf(pointer);
    held.isDragged ||= Math.hypot(point.x - held.start.x, point.y - held.start.y) > DRAG_FROM;
    if (held.isDragged) held.drag.moved(point, pointer.wasTouch);
  });
  input.on(Events.POINTER_UP, (pointer: Phaser.Input.Pointer) => {
    if (held?.pointer === pointer) end(pointer.wasCanceled ? null : pointOf(pointer));
  });
}
