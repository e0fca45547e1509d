import type Phaser from 'phaser';
import type { Intent } from '../../../logic/games/connect4/controls';
import { listenForGestures, type Press } from '../../input/gestures';
import type { Point } from '../../stage/box';

/** Hovering or dragging aims, and letting go over a column plays there. */
export function listenToPointer(
  input: Phaser.Input.InputPlugin,
  columnAt: (point: Point) => number | null,
  intend: (intent: Intent) => void,
): void {
  const aim = (point: Point | null): void => intend({ type: 'aim', column: point && columnAt(point) });
  const released: Press['released'] = (point, _wasDragged, isFinger) => {
    const column = point && columnAt(point);
    if (column !== null) intend({ type: 'play', column });
    if (isFinger) aim(null);
  };
  listenForGestures(input, {
    hovered: aim,
    pressed(point) {
      aim(point);
      return { released };
    },
  });
}
