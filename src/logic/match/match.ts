import { accept, refuse, type Result } from '../result';
import { msg, sentences, type Message } from '../text/message';
import type { Player } from './players';
import type { GameTypes, Rules, Seat, Step } from './rules';
import { copyOf, type Save, type Turn } from './save';

/** What a match tells its observers. `noted` changes the record but not the position. */
export interface Change<G extends GameTypes> {
  readonly cause: 'played' | 'undone' | 'redone' | 'noted';
  readonly save: Save<G>;
  /** One for each move that was played, with the state in which it was made. */
  readonly steps: readonly (Step<G> & { readonly before: G['state'] })[];
}

/** What goes with some moves. */
export interface Playing<G extends GameTypes> {
  /** The players from then on. */
  readonly seats?: readonly Player[];
  /** Why a move may not be made by whoever is making it, or null if it may. */
  readonly fault?: (state: G['state'], move: G['move'], toAct: Seat) => Message | null;
}

/** Hears of every change to a match. */
export type Observer<G extends GameTypes> = (change: Change<G>) => void;

/** The state that a log of moves leads to. */
export function replay<G extends GameTypes>(
  rules: Rules<G>,
  start: G['state'],
  log: readonly Turn<G>[],
): Result<G['state']> {
  let state = start;
  for (const [index, turn] of log.entries()) {
    const step = rules.apply(state, turn.move);
    if (!step.ok)
      return refuse(
        sentences(msg('Move {number} of this game cannot be replayed.', { number: index + 1 }), step.reason),
      );
    state = step.value.state;
  }
  return accept(state);
}

/** Whether a person, in any seat or in one of some, has made a decision that can still be taken back. */
export function canUndo(save: Save, among?: readonly Seat[]): boolean {
  return lastDecision(save, among) >= save.undoFloor;
}

/** Whether moves were taken back and nothing else has been played since. */
export function canRedo(save: Save): boolean {
  return save.undone.length > 0;
}

/** Where in the log a person last decided something, in any seat or in one of some; −1 if none has. */
export function lastDecision({ log, seats }: Save, among?: readonly Seat[]): number {
  return log.findLastIndex(({ seat }) => seats[seat].kind === 'human' && (among?.includes(seat) ?? true));
}

/** One game being played: the only thing that changes a save. Pure and synchronous. */
export class Match<G extends GameTypes> {
  private readonly observers = new Set<Observer<G>>();

  constructor(
    readonly rules: Rules<G>,
    private current: Save<G>,
  ) {}

  get save(): Save<G> {
    return this.current;
  }

  get state(): G['state'] {
    return this.current.snapshot;
  }

  /** Who must move now, or null once the game is over. */
  get actor(): { readonly seat: Seat; readonly player: Player } | null {
    const seat = this.rules.toAct(this.state);
    return seat === null ? null : { seat, player: this.current.seats[seat] };
  }

  /** Returns the function that unsubscribes. */
  subscribe(observer: Observer<G>): () => void {
    this.observers.add(observer);
    return () => this.observers.delete(observer);
  }

  play(move: G['move']): Result<void> {
    return this.playAll([move]);
  }

  /** Plays all of some moves, or none, as one change. */
  playAll(moves: readonly G['move'][], { seats = this.current.seats, fault }: Playing<G> = {}): Result<void> {
    const played = this.advance(moves, fault);
    if (!played.ok) return played;
    return this.commit({
      cause: 'played',
      ...played.value,
      save: { ...played.value.save, seats, undone: [] },
    });
  }

  /** Returns to just before a person's last decision, taking back the replies with it. */
  undo(among?: readonly Seat[]): Result<void> {
    const before = this.current;
    if (!canUndo(before, among))
      return refuse(
        lastDecision(before, among) < 0
          ? msg('There is nothing to undo.')
          : msg('That cannot be undone: a roll, a card or an answer has been seen since.'),
      );
    const log = before.log.slice(0, lastDecision(before, among));
    const state = replay(this.rules, before.start, log);
    if (!state.ok) return state;
    // A finished game stays as History has it, and play goes on in a copy.
    const copyId = `${before.id.slice(0, 32)}-${before.help.undos + 1}`;
    const save = {
      ...(before.outcome === null ? before : copyOf(before, copyId)),
      log,
      undone: [...before.log.slice(log.length), ...before.undone],
      snapshot: state.value,
      outcome: this.rules.outcome(state.value),
      help: { ...before.help, undos: before.help.undos + 1 },
    };
    return this.commit({ cause: 'undone', save, steps: [] });
  }

  /** Plays again what one undo took back. */
  redo(): Result<void> {
    if (!canRedo(this.current)) return refuse(msg('There is nothing to redo.'));
    const { undone, seats } = this.current;
    const nextDecision = undone.findIndex((turn, index) => index > 0 && seats[turn.seat].kind === 'human');
    const again = nextDecision < 0 ? undone : undone.slice(0, nextDecision);
    const played = this.advance(again.map(({ move }) => move));
    if (!played.ok) return played;
    const save = { ...played.value.save, undone: undone.slice(again.length) };
    return this.commit({ cause: 'redone', ...played.value, save });
  }

  /** Records that a hint was shown. Undo does not refund it. */
  countHint(): Result<void> {
    const { help } = this.current;
    const save = { ...this.current, help: { ...help, hints: help.hints + 1 } };
    return this.commit({ cause: 'noted', save, steps: [] });
  }

  private advance(
    moves: readonly G['move'][],
    fault?: Playing<G>['fault'],
  ): Result<Omit<Change<G>, 'cause'>> {
    let { snapshot, undoFloor } = this.current;
    const log = [...this.current.log];
    const steps: Change<G>['steps'][number][] = [];
    for (const move of moves) {
      const seat = this.rules.toAct(snapshot);
      if (seat === null) return refuse(msg('The game is over.'));
      const forbidden = fault?.(snapshot, move, seat);
      const step = forbidden ? refuse(forbidden) : this.rules.apply(snapshot, move);
      if (!step.ok) return step;
      steps.push({ before: snapshot, ...step.value });
      snapshot = step.value.state;
      log.push({ seat, move });
      if (step.value.events.some((event) => this.rules.reveals(event))) undoFloor = log.length;
    }
    return accept({
      save: { ...this.current, log, undoFloor, snapshot, outcome: this.rules.outcome(snapshot) },
      steps,
    });
  }

  private commit(change: Change<G>): Result<void> {
    this.current = change.save;
    for (const observer of this.observers) observer(change);
    return accept(undefined);
  }
}
