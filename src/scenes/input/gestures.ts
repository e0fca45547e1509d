import Phaser from 'phaser';
import type { Point } from '../stage/box';

/** What becomes of one press. */
export interface Press {
  /** Called once the pointer has gone too far for a tap. Without this, a drag pans. */
  dragged?(point: Point, isFinger: boolean): void;
  /** The point is null if the browser took the pointer away, or a pinch began. */
  released?(point: Point | null, wasDragged: boolean, isFinger: boolean): void;
}

/** What a scene wants to know of the mouse and of fingers. */
export interface Gestures {
  /** A finger or the main button has gone down. */
  pressed(point: Point): Press | null;
  /** The pointer has moved, pressed or not. Null when it has left the canvas. */
  hovered?(point: Point | null): void;
  /** What was at one point should now be at another, and magnified: by a drag, a pinch or the wheel. */
  panned?(from: Point, to: Point, magnification: number): void;
}

type Pointer = Phaser.Input.Pointer;

// How far a finger may slip and still be tapping.
const SLOP = 9;
const WHEEL_STEPS_TO_DOUBLE = 320;

const distance = Phaser.Math.Distance.BetweenPoints;

/** A press that matters only if it is a tap. */
export function onTap(tapped: () => void): Press {
  return { released: (point, wasDragged) => (point && !wasDragged ? tapped() : undefined) };
}

/** Tells taps from drags, pinches and turns of the wheel, for every board. */
export function listenForGestures(input: Phaser.Input.InputPlugin, gestures: Gestures): void {
  const { Events } = Phaser.Input;
  /** Where each pointer that is down was last seen. A press's stays at its start until it is a drag. */
  const down = new Map<Pointer, Point>();
  let current: { readonly pointer: Pointer; readonly press: Press; isDragged: boolean } | null = null;
  // The pointer's own worldX and worldY stop following it once it leaves the canvas.
  const pointOf = ({ x, y }: Point): Point => input.cameras.main.getWorldPoint(x, y);
  const release = (point: Point | null): void => {
    const ended = current;
    current = null;
    ended?.press.released?.(point, ended.isDragged, ended.pointer.wasTouch);
  };

  input.on(Events.POINTER_DOWN, (pointer: Pointer) => {
    for (const other of down.keys()) if (!other.isDown || other === pointer) down.delete(other);
    // Where there is nothing to pinch, a second finger is a resting hand.
    if (down.size > 0 && current && !gestures.panned) return;
    release(null);
    down.set(pointer, pointOf(pointer));
    const isPinch = down.size > 1 && gestures.panned !== undefined;
    const press =
      !isPinch && (pointer.wasTouch || pointer.button === 0) ? gestures.pressed(pointOf(pointer)) : null;
    current = press && { pointer, press, isDragged: false };
  });

  input.on(Events.POINTER_MOVE, (pointer: Pointer) => {
    const before = down.get(pointer);
    const now = pointOf(pointer);
    gestures.hovered?.(now);
    if (before === undefined || !pointer.isDown) return;
    const own = current?.pointer === pointer ? current : null;
    if (own && !(own.isDragged ||= distance(before, now) >= SLOP)) return;
    down.set(pointer, now);
    if (own?.press.dragged) return own.press.dragged(now, pointer.wasTouch);
    const other = [...down].find(([some]) => some !== pointer)?.[1];
    if (other === undefined) return gestures.panned?.(before, now, 1);
    const magnification = (distance(now, other) + 1) / (distance(before, other) + 1);
    gestures.panned?.(middleOf(before, other), middleOf(now, other), magnification);
  });

  const lift = (pointer: Pointer): void => {
    const before = down.get(pointer);
    const now = pointOf(pointer);
    down.delete(pointer);
    if (current?.pointer !== pointer) return;
    current.isDragged ||= distance(before ?? now, now) >= SLOP;
    release(pointer.wasCanceled ? null : now);
  };
  input.on(Events.POINTER_UP, lift).on(Events.POINTER_UP_OUTSIDE, lift);
  input.on(Events.GAME_OUT, () => gestures.hovered?.(null));

  input.on(Events.POINTER_WHEEL, (pointer: Pointer) => {
    // A trackpad's pinch arrives as a wheel with Ctrl held, in much smaller steps.
    const steps = pointer.deltaY * (pointer.event.ctrlKey ? 4 : 1);
    gestures.panned?.(pointOf(pointer), pointOf(pointer), 2 ** (-steps / WHEEL_STEPS_TO_DOUBLE));
  });
}

function middleOf(a: Point, b: Point): Point {
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
}
