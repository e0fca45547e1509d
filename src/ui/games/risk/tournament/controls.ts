import type { ReadonlySignal } from '@preact/signals';
import type { Reel } from '../../../../logic/games/risk/tournament/reel';
import type { Settings } from '../../../../logic/games/risk/tournament/settings';
import type { GameEvent, State } from '../../../../logic/games/risk/types';
import type { PaceControls } from '../controls';

/** The point in a game that the map has reached. */
export interface Showing {
  /** The game's place among all the tournament's. */
  readonly index: number;
  readonly reel: Reel;
  readonly state: State;
  readonly turn: number;
  readonly isOver: boolean;
  /** What the last move did. */
  readonly events: readonly GameEvent[];
}

/** What the panels of a tournament's game show, and what they can ask for. */
export interface ScreeningControls {
  readonly settings: Settings;
  readonly pace: PaceControls;
  /** Null until the first game is ready. */
  readonly showing: ReadonlySignal<Showing | null>;
  seek(turn: number): void;
  zoom(magnification: number | null): void;
}
