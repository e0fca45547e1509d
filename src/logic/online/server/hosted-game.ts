import { revisionOf } from '../../host/frames';
import { Host } from '../../host/host';
import type { Connection, Frame, Offer, OnlinePlay } from '../../host/protocol';
import type { GameTypes, Seat } from '../../match/rules';
import type { Save } from '../../match/save';
import type { Result } from '../../result';
import { ABSENT_MS } from '../limits';
import type { OpenedRecord } from './record';
import type { Screen, ServerWorld } from './world';

/** What a hosted game needs of its table. */
export interface GameTable extends OnlinePlay {
  isEmpty(): boolean;
  changed(save: Save, offer: Offer | null): void;
}

type Timer = 'open' | 'pace' | 'absent';

// Time for a device to find the server again, before anything is held against its player.
const RETURN_MS = 20_000;
// How long the computers wait for a player's screen that does not say that it has caught up.
const SLOWEST_PACE_MS = 2500;
const UNWATCHED_MOVES = 600;

/** One game at a table: its host, and whatever the server does so that the game does not wait for ever. */
export class HostedGame {
  readonly host: Host<GameTypes>;
  private readonly connections = new Map<Screen, Connection<GameTypes>>();
  private readonly timers = new Map<Timer, () => void>();
  private goOn: ((moves: number) => void) | null = null;
  private isOpen = false;

  constructor(
    private readonly opened: OpenedRecord,
    private readonly table: GameTable,
    private readonly world: ServerWorld,
  ) {
    const { game, record } = opened;
    const store = (save: Save): void => {
      table.changed(save, this.host.offer);
      this.watchAbsence();
    };
    const bots = world.botsOf(game.rules.id);
    const surroundings = { clock: world.clock, store, bots, pace: () => this.pace(), online: table };
    this.host = new Host(game.rules, record.save, surroundings, record.offer);
  }

  /** Whether nothing will happen until a person acts. */
  get isAtRest(): boolean {
    const { actor } = this;
    return (
      actor === null ||
      this.host.hasBotFault ||
      (!this.isTimed && this.host.save.seats[actor].kind === 'human')
    );
  }

  private get actor(): Seat | null {
    return this.opened.game.rules.toAct(this.host.save.snapshot);
  }

  private get isTimed(): boolean {
    const { game } = this.opened;
    const { snapshot } = this.host.save;
    return (game.rules.clock?.allowance(snapshot) ?? game.absentMove?.(snapshot) ?? null) !== null;
  }

  /** Starts it after a delay, or sooner if the player to act arrives or anyone sends a command. */
  start(delay = 0): void {
    const { actor } = this;
    const isAwaited = actor !== null && this.isTimed && this.host.save.seats[actor].kind === 'human';
    const wait = isAwaited && this.table.awayFor(actor) !== null ? RETURN_MS : delay;
    if (wait === 0) this.open();
    else this.setTimer('open', wait, () => this.open());
  }

  /** Connects a screen afresh, with the seats that it now holds. */
  seat(screen: Screen, held: readonly Seat[], show: (frame: Frame) => void): void {
    this.connections.get(screen)?.close();
    const connection = this.host.connect(held);
    this.connections.set(screen, connection);
    show(connection.frame);
    connection.listen(show);
  }

  /** Called when a screen has come, with its seats, or gone. */
  notePresence(screen: Screen, held: readonly Seat[] | null): void {
    if (held === null) {
      this.connections.get(screen)?.close();
      this.connections.delete(screen);
    }
    if (held?.some((seat) => seat === this.actor)) this.open();
    this.watchAbsence();
  }

  request(held: readonly Seat[], request: unknown): Result<void> {
    if (held.length > 0) this.open();
    return this.host.request(held, request);
  }

  /** The computers go at the pace of the first player's screen to catch up, as they would at one screen. */
  ready(revision: number, moves: number): void {
    if (revision === revisionOf(this.host.save)) this.goOn?.(moves);
  }

  close(): void {
    this.isOpen = false;
    for (const connection of this.connections.values()) connection.close();
    for (const name of this.timers.keys()) this.cancelTimer(name);
    this.host.close();
  }

  private open(): void {
    if (this.isOpen) return;
    this.isOpen = true;
    this.cancelTimer('open');
    this.host.open();
    this.watchAbsence();
  }

  private pace(): Promise<number> {
    return new Promise((resolve) => {
      const isEmpty = this.table.isEmpty();
      const goOn = (moves: number): void => {
        this.goOn = null;
        this.cancelTimer('pace');
        resolve(moves);
      };
      this.goOn = goOn;
      this.setTimer('pace', isEmpty ? 0 : SLOWEST_PACE_MS, () => goOn(isEmpty ? UNWATCHED_MOVES : 1));
    });
  }

  private watchAbsence(): void {
    this.cancelTimer('absent');
    const { game } = this.opened;
    if (!game.absentMove || !this.isOpen) return;
    const { save } = this.host;
    const { actor: seat } = this;
    const move = game.absentMove(save.snapshot);
    if (seat === null || move === null) return;
    const waited = save.turnTime ?? 0;
    const away = this.table.awayFor(seat);
    const left = Math.min(
      ABSENT_MS.connected - waited,
      away === null ? Infinity : ABSENT_MS.away - Math.min(waited, away),
    );
    const request = { seat, revision: revisionOf(save), command: { type: 'move', move } };
    this.setTimer('absent', Math.max(left, 0), () => void this.host.request([seat], request));
  }

  private setTimer(name: Timer, milliseconds: number, call: () => void): void {
    this.cancelTimer(name);
    const cancel = this.world.clock.after(milliseconds, () => {
      this.timers.delete(name);
      call();
    });
    this.timers.set(name, cancel);
  }

  private cancelTimer(name: Timer): void {
    this.timers.get(name)?.();
    this.timers.delete(name);
  }
}
