import { batch, computed, effect, signal, type ReadonlySignal } from '@preact/signals';
import type { Frame } from '../../../logic/match/presenter';
import { soleHuman, type Save } from '../../../logic/match/save';
import { actorOf } from '../../../logic/games/risk/board';
import { EventLog } from '../../../logic/games/risk/event-log';
import {
  awaitsHuman,
  linedUp,
  NO_SELECTION,
  settled,
  tap,
  type Selection,
} from '../../../logic/games/risk/controls';
import type { Hint } from '../../../logic/games/risk/coach';
import type { Land } from '../../../logic/games/risk/land/types';
import { placeTheRest } from '../../../logic/games/risk/spread-armies';
import type { Territory } from '../../../logic/games/risk/map/types';
import type { Move, Risk } from '../../../logic/games/risk/types';
import type { Message } from '../../../logic/text/message';
import { playSound } from '../../../platform/sound';
import type { Framing } from '../../../scenes/games/risk/pan-zoom';
import type { RiskMapScene } from '../../../scenes/games/risk/scene';
import { clearAnnouncements } from '../../../ui/shell/announcer';
import type { GameAction } from '../../../ui/table/game-header';
import type { RiskControls } from '../../../ui/games/risk/controls';
import { Coaching } from '../../shared/play/coaching';
import { keepPause, wasLeftPaused } from '../../shared/play/kept-pause';
import { Refusals } from '../../shared/play/refusals';
import { Session } from '../../shared/play/session';
import { riskGame } from './game';
import { landOf } from './land';
import { marksOf } from './marks';
import { openWorker } from './open-worker';
import { COMPUTER_HASTE, Pace } from './pace';
import { seatActions } from './seat-actions';
import { Skipper } from './skipper';

/** Turns what the player wants, from the map, the panels or the keys, into moves. */
export class RiskController implements RiskControls {
  readonly session: Session<Risk>;
  readonly shown: ReadonlySignal<Frame<Risk>>;
  readonly pace: Pace = new Pace('risk-speed', true, () => void this.session.catchUp());
  readonly selection = signal(NO_SELECTION);
  private readonly refusals = new Refusals();
  readonly refusal = this.refusals.refusal;
  readonly inspected = signal<Territory | null>(null);
  readonly hinted: ReadonlySignal<Hint | null>;
  readonly advice: ReadonlySignal<Message | null>;
  /** Null until the scene is on the stage. */
  readonly land = signal<Land | null>(null);
  readonly framing = signal<Framing | null>(null);

  private eventLog: EventLog | undefined;
  // The event log grows in place, so it is wrapped to make each frame's story a new value.
  readonly story = computed(() => ({
    eventLog: (this.eventLog = EventLog.of(this.shown.value.save, this.eventLog)),
  }));

  private readonly scene = signal<RiskMapScene | null>(null);
  private readonly worker = openWorker();
  /** Start-up taps made while the computers were placing, which the only human need not wait for. */
  private readonly queued: Territory[] = [];
  private readonly skipper: Skipper;
  private readonly coaching: Coaching<Risk, Hint>;
  private readonly stops: readonly (() => void)[];

  constructor(save: Save<Risk>) {
    this.pace.paused.value = wasLeftPaused(save);
    this.session = new Session(riskGame, save, {
      think: (request) => this.worker.ask<Move>((remote) => remote.botMove(request)),
      // A behaviour answers at once, so an answer that is no longer wanted is simply dropped.
      cancel: () => undefined,
      pace: this.pace.wait,
    });
    this.shown = this.session.shown;
    this.skipper = new Skipper(this.session, this.worker, this.pace);
    this.coaching = new Coaching(this.session, this.refusals, {
      think: ({ view, save: { seats } }) =>
        this.worker.ask((remote) => remote.hint(view, seats, this.selection.peek().isHandShown)),
      lineUp: ({ move }) => this.lineUp(move),
    });
    this.hinted = this.coaching.hint;
    this.advice = this.coaching.advice;
    this.stops = [
      this.shown.subscribe((frame) => this.arrive(frame)),
      this.pace.paused.subscribe((isPaused) => keepPause(this.session.match.save, isPaused)),
      effect(() => this.scene.value?.mark(marksOf(this))),
    ];
  }

  readonly createScene = async (): Promise<RiskMapScene> => {
    const [{ RiskMapScene }, land] = await Promise.all([
      import('../../../scenes/games/risk/scene'),
      landOf(this.session.match.state.map),
    ]);
    const scene: RiskMapScene = new RiskMapScene(this.shown.peek().view, land, {
      tapped: (territory) => this.tap(territory),
      placed: () => this.session.presenter.attach(scene),
      reframed: (framing) => (this.framing.value = framing),
      haste: (seat) =>
        this.shown.peek().view.roles[seat] === 'human' ? 1 : COMPUTER_HASTE * this.pace.speed.peek(),
    });
    this.land.value = land;
    this.scene.value = scene;
    return scene;
  };

  tap(territory: Territory | null): void {
    const before = this.shown.peek().view;
    this.session.catchUp();
    const { view, save } = this.shown.peek();
    if (
      view.phase.name === 'deploy' &&
      territory !== null &&
      view.owners[territory] === soleHuman(save.seats)
    ) {
      this.queued.push(territory);
      return this.placeQueued();
    }
    this.refusal.value = null;
    this.inspected.value = awaitsHuman(view) || view.outcome ? null : territory;
    // A tap that skipped into another player's turn, or another phase, was not meant for it.
    if (!awaitsHuman(view) || actorOf(view) !== actorOf(before) || view.phase.name !== before.phase.name)
      return;
    const { selection, move, refusal } = tap(view, this.selection.peek(), territory);
    this.selection.value = selection;
    if (refusal) this.refusals.refuse(refusal);
    else if (move) this.refusals.report(this.session.match.play(move));
    else if (territory !== null) playSound('tick', 0.8);
  }

  select(change: Partial<Selection>): void {
    this.selection.value = { ...this.selection.peek(), ...change };
  }

  showHand(isHandShown: boolean): void {
    this.select({ isHandShown });
    // A hint speaks of the cards that were on show when it was asked for.
    this.coaching.hint.value = null;
    clearAnnouncements();
  }

  /** During an animation the button was for a position that has gone, so the press only skips. */
  play(move: Move): void {
    if (!this.session.catchUp()) this.refusals.report(this.session.match.play(move));
  }

  placeTheRest(): void {
    const { match } = this.session;
    if (this.session.catchUp()) return;
    this.refusals.report(match.play(placeTheRest(match.state)));
    const { phase } = match.state;
    if (phase.name === 'deploy') this.skipper.start(phase.reserves.reduce((sum, left) => sum + left));
  }

  toggleSkip(): void {
    if (this.pace.skipping.peek()) return this.skipper.stop();
    this.session.catchUp();
    this.skipper.start();
  }

  hint(): void {
    this.coaching.ask();
  }

  undo(): void {
    this.queued.length = 0;
    this.refusals.report(this.session.match.undo());
  }

  redo(): void {
    this.session.catchUp();
    this.refusals.report(this.session.match.redo());
  }

  zoom(magnification: number | null): void {
    this.scene.peek()?.zoom(magnification);
  }

  reveal(territory: Territory): void {
    this.scene.peek()?.reveal([territory]);
  }

  actions(): GameAction[] {
    return seatActions(this.session.match, (result) => this.refusals.report(result));
  }

  close(): void {
    for (const stop of this.stops) stop();
    this.skipper.stop();
    for (const part of [this.coaching, this.pace, this.session, this.worker]) part.close();
  }

  private lineUp(move: Move): void {
    this.selection.value = linedUp(this.selection.peek(), move);
    if ('from' in move) this.scene.peek()?.reveal([move.from, move.to]);
    else if (move.type === 'place') this.reveal(move.placements[0].territory);
  }

  private placeQueued(): void {
    const { match, presenter } = this.session;
    if (match.state.phase.name !== 'deploy') this.queued.length = 0;
    const territory = awaitsHuman(match.state) && !presenter.animating ? this.queued.shift() : undefined;
    if (territory !== undefined)
      this.refusals.report(match.play({ type: 'place', placements: [{ territory, armies: 1 }] }));
  }

  private arrive({ view }: Frame<Risk>): void {
    if (this.queued.length > 0) queueMicrotask(() => this.placeQueued());
    batch(() => {
      this.selection.value = settled(view, this.selection.peek());
      this.refusal.value = null;
      if (awaitsHuman(view)) this.inspected.value = null;
    });
    if (view.phase.name === 'defend') this.scene.peek()?.reveal([view.phase.from, view.phase.to]);
  }
}
