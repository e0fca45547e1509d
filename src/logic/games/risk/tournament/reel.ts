import { risk } from '../rules';
import { stillsOf, type Still } from '../stills';
import type { GameEvent, State } from '../types';
import type { Recording } from './play';

/** A recorded game that can be played forwards, or wound to any turn. It begins after the start-up. */
export class Reel {
  readonly stills: readonly Still[];
  private place: Pick<Still, 'state' | 'played'>;

  constructor(readonly recording: Recording) {
    this.stills = stillsOf(recording.start, recording.moves);
    [this.place] = this.stills;
  }

  get state(): State {
    return this.place.state;
  }

  get isOver(): boolean {
    return this.place.played === this.recording.moves.length;
  }

  /** The number of the last still that has been passed. */
  get turn(): number {
    return this.stills.findLastIndex(({ played }) => played <= this.place.played);
  }

  /** Plays the next move. */
  step(): readonly GameEvent[] {
    const { state, played } = this.place;
    const step = risk.apply(state, this.recording.moves[played]);
    if (!step.ok) throw new Error(step.reason);
    this.place = { state: step.value.state, played: played + 1 };
    return step.value.events;
  }

  /** Goes to a still, or the last one if there are not so many. */
  wind(turn: number): void {
    this.place = this.stills[Math.min(turn, this.stills.length - 1)];
  }

  /** Goes to the start of the next round, or to the end. */
  nextRound(): void {
    const next = this.stills.findIndex(({ state }) => state.round > this.state.round);
    this.wind(next < 0 ? Infinity : next);
  }
}
