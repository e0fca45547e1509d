import { effect, signal, type ReadonlySignal, type Signal } from '@preact/signals';
import type { Color } from 'chessops/types';
import { opposite } from 'chessops/util';
import { colourOf } from '../../../logic/games/chess/move-sequence';
import type { ChessGame, State } from '../../../logic/games/chess/types';
import { soleHuman, type Save } from '../../../logic/match/save';
import type { Box } from '../../../scenes/stage/box';
import type { Marks } from '../../../scenes/games/chess/marks';
import type { ChessListener, ChessScene } from '../../../scenes/games/chess/scene';
import type { BoardControls } from '../../../ui/games/chess/controls';

/** The scene, and which way up it is, for a game and for its review. */
export class ChessBoard implements BoardControls {
  readonly bottom: Signal<Color>;
  readonly isFacing = signal(false);
  readonly scene = signal<ChessScene | null>(null);
  /** Where the scene has put the squares; null until it is on the stage. */
  readonly cells = signal<Box | null>(null);
  readonly close: () => void;

  constructor(
    save: Save<ChessGame>,
    readonly view: ReadonlySignal<State>,
    marks: () => Marks,
    private readonly listener: ChessListener = {},
  ) {
    this.bottom = signal(nearSide(save));
    this.close = effect(() => {
      const scene = this.scene.value;
      const seating = { bottom: this.bottom.value, isFacing: this.isFacing.value };
      scene?.mark(marks());
      scene?.seat(seating);
    });
  }

  readonly createScene = async (): Promise<ChessScene> => {
    const { ChessScene } = await import('../../../scenes/games/chess/scene');
    const seating = { bottom: this.bottom.peek(), isFacing: this.isFacing.peek() };
    const placed = (cells: Box): void => {
      this.listener.placed?.(cells);
      this.cells.value = cells;
    };
    return (this.scene.value = new ChessScene(this.view.peek(), seating, { ...this.listener, placed }));
  };

  flip(): void {
    this.bottom.value = opposite(this.bottom.peek());
  }
}

/** The side that starts at the bottom: the only person's, or else White. */
export function nearSide({ start, seats }: Pick<Save<ChessGame>, 'start' | 'seats'>): Color {
  return colourOf(start, soleHuman(seats) ?? start.white);
}
