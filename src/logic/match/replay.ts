import type { Presentable } from './presenter';
import type { GameTypes, Rules, Step } from './rules';

// A long game of Risk has too many states to keep them all, and too many moves to start again for each step back.
const KEEP_EVERY = 64;

/** What each of some moves leads to. It stops at one that is refused, which only a damaged save has. */
export function* playThrough<G extends GameTypes>(
  rules: Rules<G>,
  start: G['state'],
  moves: readonly G['move'][],
): Generator<Step<G>> {
  let state = start;
  for (const move of moves) {
    const step = rules.apply(state, move);
    if (!step.ok) return;
    yield step.value;
    ({ state } = step.value);
  }
}

/** A game's moves, without their seats. */
export function movesOf<G extends GameTypes>({ log }: RecordedGame<G>): G['move'][] {
  return log.map(({ move }) => move);
}

/** All that a replay needs of a game. A save is one. */
export interface RecordedGame<G extends GameTypes> {
  readonly start: G['state'];
  readonly log: readonly { readonly move: G['move'] }[];
}

/** The game after so many moves, with the events of the last of them. */
export interface ReplayPoint<G extends GameTypes> extends Step<G> {
  readonly played: number;
}

/** Recorded moves, to be stepped through in either direction. */
export class Replay<G extends GameTypes> {
  /** How many moves can be shown. It is fewer than the log has only if the record is damaged. */
  readonly length: number;
  /** The points that are kept, ending with the game's last. Any other is played out from the one before it. */
  readonly checkpoints: ReplayPoint<G>[] = [];
  private readonly moves: readonly G['move'][];
  private readonly start: ReplayPoint<G>;
  /** The point last asked for, so that a step forward costs one move. */
  private latest: ReplayPoint<G>;

  constructor(
    private readonly rules: Rules<G>,
    game: RecordedGame<G>,
    isCheckpoint = ({ played }: ReplayPoint<G>): boolean => played % KEEP_EVERY === 0,
  ) {
    this.moves = movesOf(game);
    this.start = { state: game.start, events: [], played: 0 };
    this.latest = this.start;
    for (const step of playThrough(rules, game.start, this.moves)) {
      this.latest = { ...step, played: this.latest.played + 1 };
      if (isCheckpoint(this.latest)) this.checkpoints.push(this.latest);
    }
    if (this.checkpoints.at(-1) !== this.latest) this.checkpoints.push(this.latest);
    this.length = this.latest.played;
  }

  /** The game after so many moves. */
  at(count: number): ReplayPoint<G> {
    const checkpoint = this.checkpoints.findLast(({ played }) => played <= count) ?? this.start;
    if (this.latest.played > count || this.latest.played < checkpoint.played) this.latest = checkpoint;
    const { state, played } = this.latest;
    for (const step of playThrough(this.rules, state, this.moves.slice(played, count)))
      this.latest = { ...step, played: this.latest.played + 1 };
    return this.latest;
  }

  /** The same, as an onlooker sees it. */
  frameAt(count: number): Omit<Presentable<G>, 'cause'> {
    const { state, events } = this.at(count);
    return { view: this.rules.hindsight?.(state) ?? this.rules.view(state, null), events };
  }
}
