import type { Seat } from '../../match/rules';
import type { Save, Turn } from '../../match/save';
import { armiesOf, territoriesOf } from './board';
import { risk } from './rules';
import type { GameEvent, Phase, Position, Risk, State } from './types';

/** The parts of a turn as players know them. */
export type Stage = 'deploy' | 'reinforce' | 'attack' | 'fortify';

/** What happened in one stage of one turn. */
export interface Passage {
  readonly round: number;
  readonly seat: Seat;
  readonly stage: Stage;
  readonly events: GameEvent[];
}

/** Each seat's holdings at the end of a round. */
export type Census = Readonly<Record<'territories' | 'armies', readonly number[]>>;

/** How the dice have treated a player. `armies` is how many more they kept than the odds expect. */
export interface Luck {
  rolls: number;
  armies: number;
}

const PASSAGES_KEPT = 60;

/** The stage that a phase belongs to. */
export function stageOf({ name }: Phase): Stage {
  return name === 'defend' || name === 'occupy' ? 'attack' : name;
}

/** Everyone's holdings now. */
export function censusOf(position: Position): Census {
  return {
    territories: position.roles.map((_, seat) => territoriesOf(position, seat).length),
    armies: position.roles.map((_, seat) => armiesOf(position, seat)),
  };
}

/** The story of a game. It is worked out from the log, so that a save need not hold it. */
export class Chronicle {
  /** The latest passages, oldest first. */
  readonly passages: Passage[] = [];
  /** One for the end of the start-up, and one for each round since. */
  readonly censuses: Census[] = [];
  readonly luck: Luck[];
  private read = 0;
  private last: Turn<Risk> | undefined;

  private constructor(private state: State) {
    this.luck = state.roles.map(() => ({ rolls: 0, armies: 0 }));
    this.open(state.round, state.turn, stageOf(state.phase));
  }

  /** The story up to this save. It carries on from an earlier one unless moves were taken back. */
  static of({ start, log }: Save<Risk>, earlier?: Chronicle): Chronicle {
    return (earlier && log[earlier.read - 1] === earlier.last ? earlier : new Chronicle(start)).readOn(log);
  }

  /** Adds the moves that it has not seen yet. */
  readOn(log: readonly Turn<Risk>[]): this {
    for (const turn of log.slice(this.read)) this.record(turn);
    return this;
  }

  /** The passage that is still being written. */
  get current(): Passage {
    return this.passages[this.passages.length - 1];
  }

  private record(turn: Turn<Risk>): void {
    const before = this.state;
    const step = risk.apply(before, turn.move);
    this.read++;
    this.last = turn;
    // Play resumes from the snapshot, so a log that no longer replays costs only its story.
    if (!step.ok) return;
    const { state, events } = step.value;
    this.state = state;
    for (const event of events) this.note(event);
    if (state.round > before.round || state.outcome !== null) this.censuses.push(censusOf(state));
    const stage = stageOf(state.phase);
    if (stage !== this.current.stage && state.outcome === null) this.open(state.round, state.turn, stage);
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

  private open(round: number, seat: Seat, stage: Stage): void {
    if (this.passages.push({ round, seat, stage, events: [] }) > PASSAGES_KEPT) this.passages.shift();
  }
}
