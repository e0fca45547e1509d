import type { Seat } from '../../match/rules';
import type { Save, Turn } from '../../match/save';
import { armiesOf, territoriesOf } from './board';
import { risk } from './rules';
import type { GameEvent, Phase, Position, Risk, State } from './types';

/** The parts of a turn as players know them. */
export type MainPhase = 'deploy' | 'reinforce' | 'attack' | 'fortify';

/** What happened in one main phase of one turn. */
export interface LogSection {
  readonly round: number;
  readonly seat: Seat;
  readonly phase: MainPhase;
  readonly events: GameEvent[];
}

/** Each seat's holdings at the end of a round. */
export type Holdings = Readonly<Record<'territories' | 'armies', readonly number[]>>;

/** How the dice have treated a player. `armies` is how many more they kept than the odds expect. */
export interface Luck {
  rolls: number;
  armies: number;
}

const SECTIONS_KEPT = 60;

/** The main phase that a phase belongs to. */
export function mainPhaseOf({ name }: Phase): MainPhase {
  return name === 'defend' || name === 'occupy' ? 'attack' : name;
}

/** Everyone's holdings now. */
export function holdingsOf(position: Position): Holdings {
  return {
    territories: position.roles.map((_, seat) => territoriesOf(position, seat).length),
    armies: position.roles.map((_, seat) => armiesOf(position, seat)),
  };
}

/** A game's events and statistics. They are worked out from its moves, so that a save need not hold them. */
export class EventLog {
  /** The latest sections, oldest first. */
  readonly sections: LogSection[] = [];
  /** One for the end of the start-up, and one for each round since. */
  readonly holdingsByRound: Holdings[] = [];
  readonly luck: Luck[];
  private read = 0;
  private last: Turn<Risk> | undefined;

  private constructor(private state: State) {
    this.luck = state.roles.map(() => ({ rolls: 0, armies: 0 }));
    this.open(state.round, state.turn, mainPhaseOf(state.phase));
  }

  /** The events up to this save. It carries on from an earlier one unless moves were taken back. */
  static of({ start, log }: Save<Risk>, earlier?: EventLog): EventLog {
    return (earlier && log[earlier.read - 1] === earlier.last ? earlier : new EventLog(start)).readOn(log);
  }

  /** Adds the moves that it has not seen yet. */
  readOn(log: readonly Turn<Risk>[]): this {
    for (const turn of log.slice(this.read)) this.record(turn);
    return this;
  }

  /** The section that is still being written. */
  get current(): LogSection {
    return this.sections[this.sections.length - 1];
  }

  private record(turn: Turn<Risk>): void {
    const before = this.state;
    const step = risk.apply(before, turn.move);
    this.read++;
    this.last = turn;
    // Play resumes from the snapshot, so moves that no longer replay cost only their events.
    if (!step.ok) return;
    const { state, events } = step.value;
    this.state = state;
    for (const event of events) this.note(event);
    if (state.round > before.round || state.outcome !== null) this.holdingsByRound.push(holdingsOf(state));
    const phase = mainPhaseOf(state.phase);
    if (phase !== this.current.phase && state.outcome === null) this.open(state.round, state.turn, phase);
  }

  private note(event: GameEvent): void {
    if (event.type === 'turn-began') this.open(event.round, event.seat, 'reinforce');
    if (event.type === 'attacks-ended') this.open(this.current.round, event.seat, 'fortify');
    this.current.events.push(event);
    if (event.type !== 'fought') return;
    const { rollCount, expectedLoss, attackerLost } = event.fight;
    for (const [seat, sign] of [
      [event.seat, 1],
      [event.defender, -1],
    ]) {
      this.luck[seat].rolls += rollCount;
      this.luck[seat].armies += sign * (expectedLoss - attackerLost);
    }
  }

  private open(round: number, seat: Seat, phase: MainPhase): void {
    if (this.sections.push({ round, seat, phase, events: [] }) > SECTIONS_KEPT) this.sections.shift();
  }
}
