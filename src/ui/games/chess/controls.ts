import { useSignal, type ReadonlySignal } from '@preact/signals';
import type { Color } from 'chessops/types';
import { opposite } from 'chessops/util';
import { useMemo } from 'preact/hooks';
import { nearSide } from '../../../logic/games/chess/controls';
import type { State } from '../../../logic/games/chess/types';
import type { SeatedPlayer } from '../../../logic/host/protocol';

/** A board whose moves can be stepped through. */
export interface BoardControls {
  /** The position on show. */
  readonly view: ReadonlySignal<State>;
  readonly bottom: ReadonlySignal<Color>;
  readonly isFacing: ReadonlySignal<boolean>;
  flip(): void;
}

/** What each side has left on its clock; null with no clock. */
export type Times = ReadonlySignal<Readonly<Record<Color, number | null>>>;

/** Which way up a board is, for a game or its review. */
export function useOrientation(
  view: ReadonlySignal<State>,
  seats: readonly SeatedPlayer[],
  isFacing: ReadonlySignal<boolean>,
): BoardControls {
  const bottom = useSignal(nearSide(view.peek(), (seat) => seats[seat].isMine));
  return useMemo(
    () => ({ view, bottom, isFacing, flip: () => void (bottom.value = opposite(bottom.peek())) }),
    [],
  );
}
