import type { ReadonlySignal, Signal } from '@preact/signals';
import type { Frame } from '../../../logic/match/presenter';
import type { EventLog } from '../../../logic/games/risk/event-log';
import type { Hint } from '../../../logic/games/risk/coach';
import type { Selection } from '../../../logic/games/risk/controls';
import type { Territory } from '../../../logic/games/risk/map/types';
import type { Move, Risk } from '../../../logic/games/risk/types';
import type { Message } from '../../../logic/text/message';
import type { ShownRefusal } from '../../cards/turn';

/** How fast the computers' turns go by. */
export interface PaceControls {
  readonly speed: Signal<number>;
  readonly paused: Signal<boolean>;
  readonly skipping: ReadonlySignal<boolean>;
  /** Lets one move through while paused. */
  step(): void;
}

/** What Risk's panels and mirror show, and what they can ask for. */
export interface RiskControls {
  /** The point in the game that the map has reached. */
  readonly shown: ReadonlySignal<Frame<Risk>>;
  /** The events up to that point. */
  readonly story: ReadonlySignal<{ readonly eventLog: EventLog }>;
  readonly selection: ReadonlySignal<Selection>;
  readonly refusal: ReadonlySignal<ShownRefusal | null>;
  /** The territory last tapped while there was nothing to do with it. */
  readonly inspected: ReadonlySignal<Territory | null>;
  /** What the coach suggests for this position, once it has been asked. */
  readonly hinted: ReadonlySignal<Hint | null>;
  readonly advice: ReadonlySignal<Message | null>;
  readonly pace: PaceControls;
  tap(territory: Territory | null): void;
  select(change: Partial<Selection>): void;
  /** Uncovers the cards of the player whose turn it is, or covers them again. */
  showHand(isShown: boolean): void;
  play(move: Move): void;
  placeTheRest(): void;
  /** Skips the computers' turns, or stops skipping. */
  toggleSkip(): void;
  hint(): void;
  undo(): void;
  redo(): void;
  zoom(magnification: number | null): void;
  reveal(territory: Territory): void;
}
