import Phaser from 'phaser';
import type { Intent } from '../../../logic/games/connect4/controls';

export interface PointerListener {
  /** Told of each press. True means that the press has been used up, and must not also play. */
  pressed(): boolean;
  intend(intent: Intent): void;
}

/** Hovering or dragging aims, and letting go over a column plays there. */
export function listenToPointer(
  input: Phaser.Input.InputPlugin,
  columnAt: (x: number, y: number) => number | null,
  listener: PointerListener,
): void {
  const { Events } = Phaser.Input;
  let playing: Phaser.Input.Pointer | null = null;
  const under = (pointer: Phaser.Input.Pointer): number | null => {
    // The pointer's own worldX and worldY stop following it once it leaves the canvas.
    const { x, y } = input.cameras.main.getWorldPoint(pointer.x, pointer.y);
    return columnAt(x, y);
  };
  const aim = (column: number | null): void => listener.intend({ type: 'aim', column });

  input.on(Events.POINTER_DOWN, (pointer: Phaser.Input.Pointer) => {
    if (pointer.button !== 0 && !pointer.wasTouch) return;
    playing = listener.pressed() ? null : pointer;
    aim(under(pointer));
  });
  input.on(Events.POINTER_MOVE, (pointer: Phaser.Input.Pointer) => aim(under(pointer)));
  input.on(Events.POINTER_UP, (pointer: Phaser.Input.Pointer) => {
    const column = pointer === playing && !pointer.wasCanceled ? under(pointer) : null;
    if (pointer === playing) playing = null;
    if (column !== null) listener.intend({ type: 'play', column });
    if (pointer.wasTouch) aim(null);
  });
  input.on(Events.GAME_OUT, () => aim(null));
}
