import { censusOf } from '../chronicle';
import { risk } from '../rules';
import type { GameEvent, State } from '../types';
import type { Recording } from './play';

/** The game at the start of a turn, or at its end. */
export interface Still {
  readonly state: State;
  /** How many moves had been made. */
  readonly played: number;
  readonly territories: readonly number[];
}

/** A recorded game that can be played forwards, or wound to any turn. It begins after the start-up. */
export class Reel {
  readonly stills: Still[] = [];
  private current: State;
  private played = 0;

  constructor(readonly recording: Recording) {
    this.current = recording.start;
    while (!this.isOver) {
      const events = this.step();
      if (!this.isOver && !events.some(({ type }) => type === 'turn-began')) continue;
      this.stills.push({
        state: this.current,
        played: this.played,
        territories: censusOf(this.current).territories,
      });
    }
    this.wind(0);
  }

  get state(): State {
    return this.current;
  }

  get isOver(): boolean {
    return this.played === this.recording.moves.length;
  }

  /** The number of the last still that has been passed. */
  get turn(): number {
    return this.stills.findLastIndex(({ played }) => played <= this.played);
  }

  /** Plays the next move. */
  step(): readonly GameEvent[] {
    const step = risk.apply(this.current, this.recording.moves[this.played++]);
    if (!step.ok) throw new Error(step.reason);
    this.current = step.value.state;
    return step.value.events;
  }

  /** Goes to a still, or the last one if there are not so many. */
  wind(turn: number): void {
    ({ state: this.current, played: this.played } = this.stills[Math.min(turn, this.stills.length - 1)]);
  }

  /** Goes to the start of the next round, or to the end. */
  nextRound(): void {
    const next = this.stills.findIndex(({ state }) => state.round > this.current.round);
    this.wind(next < 0 ? Infinity : next);
  }
}
