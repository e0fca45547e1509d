import { batch, signal, type Signal } from '@preact/signals';
import type { Command, Connection, Frame } from '../../../logic/host/protocol';
import { isMyTurn, mySeats } from '../../../logic/host/seats';
import type { ControlResult, Controls, PlayTypes, Situation } from '../../../logic/match/controls';
import type { Game } from '../../../logic/match/game';
import { Presenter } from '../../../logic/match/presenter';
import type { Seat } from '../../../logic/match/rules';
import { waitFor } from '../../../logic/match/status';
import { accept, type Result } from '../../../logic/result';
import { msg, type Message } from '../../../logic/text/message';
import type { ShownRefusal } from '../../../ui/cards/turn';
import type { PlayControls } from '../../../ui/table/play-controls';
import { Hints, type Coach } from './hints';

/** A response, with what led to it. `intent` is null for a hint, and for a move that a button made. */
export interface Answered<P extends PlayTypes> extends ControlResult<P> {
  readonly frame: Frame<P>;
  readonly before: P['selection'];
  readonly intent: P['intent'] | null;
}

/** What a controller has of the page, so that it is tested without one. */
export interface ControllerWorld<P extends PlayTypes> {
  now(): number;
  announce(message: Message): void;
  /** Hears of each response of the game's controls, for its sounds and notes. */
  readonly responded?: (answered: Answered<P>) => void;
  /** Hears of an animation that threw. Play goes on without it. */
  readonly failed: (error: unknown) => void;
  readonly coach: Coach<P>;
}

const DOUBLE_TAP_MS = 500;
// Input that has waited this long for a slow connection was meant for a board that is no longer there.
const STALE_INPUT_MS = 2000;
const LONGEST_BACKLOG = 4;

/** Plays any game at one screen: it turns intents into commands, and frames into what the board and panels show. */
export class Controller<P extends PlayTypes> implements PlayControls<P> {
  readonly latest: Signal<Frame<P>>;
  readonly shown: Signal<Frame<P>>;
  readonly selection: Signal<P['selection']>;
  readonly refusal = signal<ShownRefusal | null>(null);
  readonly presenter: Presenter<P, Frame<P>>;
  readonly hints: Hints<P>;
  history: P['event'][] | null;
  isOpen = true;
  private receivedAt: number;
  private lastInput = { key: '', at: -Infinity };
  private readonly early: P['intent'][] = [];
  private sending: Promise<unknown> | null = null;

  constructor(
    private readonly connection: Connection<P>,
    private readonly game: Pick<Game<P>, 'narrate'> & { readonly controls: Controls<P> },
    private readonly world: ControllerWorld<P>,
  ) {
    const { frame } = connection;
    this.latest = signal(frame);
    this.shown = signal(frame);
    this.selection = signal(game.controls.firstSelection(frame));
    this.history = frame.history && [...frame.history];
    this.receivedAt = world.now();
    this.presenter = new Presenter(frame, (reached) => this.arrive(reached), world.failed);
    this.hints = new Hints(this, world.coach, (hint, isAgain) => this.showHint(hint, isAgain));
    connection.listen((next) => this.receive(next));
  }

  intend(intent: P['intent'], accepted?: () => void): void {
    const { controls } = this.game;
    const respond = (situation: Situation<P>): ControlResult<P> =>
      controls.respond(situation, this.selection.peek(), intent);
    if (controls.isPassive?.(intent)) this.choose(respond(this.situation(false)), intent);
    else this.attempt({ intent }, respond, accepted);
  }

  play(move: P['move']): void {
    this.attempt({ move }, () => ({ selection: this.selection.peek(), move }));
  }

  select(change: Partial<P['selection']>): void {
    this.selection.value = { ...this.selection.peek(), ...change };
  }

  pause(isOn: boolean): void {
    void this.send({ type: 'interrupt', by: 'pause', isOn });
  }

  async command(command: Command<P>, seat?: Seat): Promise<boolean> {
    if (command.type === 'undo' || command.type === 'redo') {
      this.early.length = 0;
      this.presenter.skip();
      if (this.latest.peek().isPaused) this.pause(false);
    }
    this.refusal.value = null;
    const result = await this.send(command, seat);
    if (!result.ok && this.isOpen) this.refusal.value = { text: result.reason };
    return result.ok;
  }

  elapsed(stopwatch: 'played' | 'turnTime'): number {
    const { elapsed, isRunning } = this.latest.peek()[stopwatch];
    return Math.round(elapsed + (isRunning ? this.world.now() - this.receivedAt : 0));
  }

  close(): void {
    this.isOpen = false;
    this.early.length = 0;
    this.connection.close();
    this.hints.close();
    this.presenter.attach(null);
  }

  private send(command: Command<P>, seat?: Seat): Promise<Result<void>> {
    const frame = this.latest.peek();
    if (command.type === 'interrupt' && frame.isOnline) return Promise.resolve(accept(undefined));
    const from = seat ?? (isMyTurn(frame) ? frame.toAct : (mySeats(frame.seats).at(0) ?? null));
    return this.connection.send({ seat: from, revision: frame.revision, command });
  }

  /** Acts on the latest position, even if the board has yet to reach it, so that quick input is never lost. */
  private attempt(
    input: { readonly intent?: P['intent']; readonly move?: P['move'] },
    respond: (situation: Situation<P>) => ControlResult<P>,
    accepted?: () => void,
  ): void {
    if (this.sending && isMyTurn(this.latest.peek())) {
      const staleAt = this.world.now() + STALE_INPUT_MS;
      return void this.sending.then(
        () => this.world.now() < staleAt && this.attempt(input, respond, accepted),
      );
    }
    const seen = this.shown.peek();
    const frame = this.latest.peek();
    const isDoubleTap = this.isRepeat(input) && this.presenter.animating;
    const hasTurnPassed = isMyTurn(seen) && frame.toAct !== seen.toAct;
    this.presenter.skip();
    if (frame.isPaused || (isDoubleTap && hasTurnPassed && isMyTurn(frame))) return;
    const { intent = null } = input;
    if (intent && !isMyTurn(frame) && this.game.controls.mayWait?.(frame, intent))
      return void this.early.push(intent);

    const before = this.selection.peek();
    const response = respond(this.situation(isDoubleTap));
    // A stray tap must not push the result off its line, nor scold someone who only meant to skip an animation.
    const isStray = frame.outcome !== null || isDoubleTap || (hasTurnPassed && !isMyTurn(frame));
    const refuse = (text: Message): void => {
      if (!isStray) this.refusal.value = { text };
    };
    this.refusal.value = null;
    this.choose(response, intent);
    if (response.refusal) return refuse(response.refusal);
    if (response.move === undefined) return accepted?.();
    this.sending = this.send({ type: 'move', move: response.move }).then((result) => {
      this.sending = null;
      if (this.early.length > 0) queueMicrotask(() => this.playEarly());
      if (result.ok) return accepted?.();
      if (this.latest.peek().revision === frame.revision) this.selection.value = before;
      refuse(result.reason);
    });
  }

  private isRepeat(input: unknown): boolean {
    const last = this.lastInput;
    this.lastInput = { key: JSON.stringify(input), at: this.world.now() };
    return last.key === this.lastInput.key && this.lastInput.at - last.at < DOUBLE_TAP_MS;
  }

  private situation(isDoubleTap: boolean): Situation<P> {
    const frame = this.latest.peek();
    const { view, seats, toAct } = frame;
    const wait = toAct === null || isMyTurn(frame) ? null : waitFor(seats[toAct]);
    return { view, seats, toAct, wait, isDoubleTap };
  }

  private choose(response: ControlResult<P>, intent: P['intent'] | null): void {
    const before = this.selection.peek();
    this.selection.value = response.selection;
    this.world.responded?.({ ...response, frame: this.latest.peek(), before, intent });
  }

  private showHint(hint: P['hint'], isAgain: boolean): void {
    const selection = this.game.controls.lineUp?.(
      this.shown.peek().view,
      this.selection.peek(),
      hint,
      isAgain,
    );
    this.refusal.value = null;
    if (selection) this.choose({ selection }, null);
    this.world.announce(hint.text);
  }

  private receive(frame: Frame<P>): void {
    const before = this.latest.peek();
    const moves = frame.revision - before.revision;
    this.receivedAt = this.world.now();
    this.latest.value = frame;
    this.presenter.push(frame);
    // Moves that come many at once are being skipped through, and a screen that is slower than its table must keep up.
    if ((moves > 1 && frame.cause === 'played') || this.presenter.backlog > LONGEST_BACKLOG)
      this.presenter.skip();
    if (moves !== 0) this.hints.moveOn();
    if (frame.declined && !before.declined) this.refusal.value = { text: frame.declined };
  }

  private arrive(frame: Frame<P>): void {
    if (frame.cause === 'noted')
      return void (this.shown.value = { ...frame, events: this.shown.peek().events });
    if (frame.history) this.history = [...frame.history];
    else for (const event of frame.events) this.history?.push(event);
    batch(() => {
      this.shown.value = frame;
      this.selection.value = this.game.controls.settle(frame, this.selection.peek());
      this.refusal.value = null;
    });
    if (frame.cause === 'undone') this.world.announce(msg('The move was taken back.'));
    else if (frame.events.length > 0)
      this.world.announce(this.game.narrate(frame.events, frame.seats, frame.view));
    if (this.early.length > 0) queueMicrotask(() => this.playEarly());
  }

  private playEarly(): void {
    const frame = this.latest.peek();
    if (!isMyTurn(frame) || this.presenter.animating || this.sending || this.early.length === 0) return;
    const intent = this.early.shift();
    if (this.game.controls.mayWait?.(frame, intent)) this.intend(intent);
    else this.early.length = 0;
  }
}
