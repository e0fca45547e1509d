import type { ReadonlySignal } from '@preact/signals';
import type { Row } from '../../../../logic/games/risk/tournament/play';
import type { TurnReplay } from '../../../../logic/games/risk/turn-replay';
import type { Risk } from '../../../../logic/games/risk/types';
import type { ReplayPoint } from '../../../../logic/match/replay';
import type { PaceControls } from '../controls';

/** One of a tournament's games, ready to be shown. */
export interface LoadedGame {
  /** The game's place among all the tournament's. */
  readonly index: number;
  /** How the game ends. */
  readonly row: Row;
  readonly replay: TurnReplay;
}

/** The point in a game that the map has reached. */
export interface PlaybackFrame extends LoadedGame, ReplayPoint<Risk> {
  readonly turn: number;
  readonly isOver: boolean;
}

/** What the panels of a tournament's game show, and what they can ask for. */
export interface PlaybackControls {
  readonly pace: PaceControls;
  /** Null until the first game is ready. */
  readonly frame: ReadonlySignal<PlaybackFrame | null>;
  seek(turn: number): void;
  zoom(magnification: number | null): void;
}
