import Phaser from 'phaser';
import { between, distance, type Point } from '../../../logic/games/risk/land/types';

export interface GestureListener {
  tapped(point: Point): void;
  /** What was at one point should now be at another, and magnified. */
  dragged(from: Point, to: Point, magnification: number): void;
  /** A drag has begun here. Whatever is returned is carried by it, and the map stays still. */
  grabbed?(point: Point): Carried | null;
}

/** Something that a drag has picked up. */
export interface Carried {
  moved(point: Point): void;
  /** Null if the drag was called off. */
  dropped(point: Point | null): void;
}

// How far a finger may slip and still be tapping.
const SLOP = 9;
const WHEEL_STEPS_TO_DOUBLE = 320;

/** Tells taps from drags, pinches and turns of the wheel. */
export function listenToGestures(input: Phaser.Input.InputPlugin, listener: GestureListener): void {
  const { Events } = Phaser.Input;
  const held = new Map<Phaser.Input.Pointer, Point>();
  let isTap = false;
  let carried: Carried | null = null;
  const letGo = (point: Point | null): void => {
    carried?.dropped(point);
    carried = null;
  };
  const pointOf = (pointer: Phaser.Input.Pointer): Point =>
    input.cameras.main.getWorldPoint(pointer.x, pointer.y);

  input.on(Events.POINTER_DOWN, (pointer: Phaser.Input.Pointer) => {
    for (const other of held.keys()) if (!other.isDown) held.delete(other);
    letGo(null);
    held.set(pointer, pointOf(pointer));
    isTap = held.size === 1 && (pointer.wasTouch || pointer.button === 0);
  });

  input.on(Events.POINTER_MOVE, (pointer: Phaser.Input.Pointer) => {
    const [before, now] = [held.get(pointer), pointOf(pointer)];
    if (before === undefined || !pointer.isDown || (isTap && distance(before, now) < SLOP)) return;
    if (isTap) carried = listener.grabbed?.(before) ?? null;
    isTap = false;
    held.set(pointer, now);
    if (carried) return carried.moved(now);
    const other = [...held].find(([some]) => some !== pointer)?.[1];
    if (other === undefined) return listener.dragged(before, now, 1);
    listener.dragged(
      between(before, other, 0.5),
      between(now, other, 0.5),
      (distance(now, other) + 1) / (distance(before, other) + 1),
    );
  });

  const release = (pointer: Phaser.Input.Pointer): void => {
    const pressedAt = held.get(pointer);
    held.delete(pointer);
    letGo(pointer.wasCanceled ? null : pointOf(pointer));
    if (pressedAt && isTap && !pointer.wasCanceled && distance(pressedAt, pointOf(pointer)) < SLOP)
      listener.tapped(pressedAt);
  };
  input.on(Events.POINTER_UP, release).on(Events.POINTER_UP_OUTSIDE, release);

  input.on(Events.POINTER_WHEEL, (pointer: Phaser.Input.Pointer) => {
    // A trackpad's pinch arrives as a wheel with Ctrl held, in much smaller steps.
    const steps = pointer.deltaY * (pointer.event.ctrlKey ? 4 : 1);
    listener.dragged(pointOf(pointer), pointOf(pointer), 2 ** (-steps / WHEEL_STEPS_TO_DOUBLE));
  });
}
