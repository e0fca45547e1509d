import { batch, computed, effect, signal, type ReadonlySignal, type Signal } from '@preact/signals';
import { Flag } from 'lucide-preact';
import { COLOURS } from '../../../logic/games/connect4/board';
import {
  control,
  initialSelection,
  type Intent,
  type Selection,
} from '../../../logic/games/connect4/controls';
import type { HintWithValues } from '../../../logic/games/connect4/column-values';
import type { Connect4 } from '../../../logic/games/connect4/types';
import type { Player } from '../../../logic/match/players';
import type { Frame } from '../../../logic/match/presenter';
import type { Save } from '../../../logic/match/save';
import { msg, type Message } from '../../../logic/text/message';
import { playSound } from '../../../platform/sound';
import type { Box } from '../../../scenes/stage/box';
import type { Hand } from '../../../scenes/games/connect4/cursor';
import type { Connect4Scene } from '../../../scenes/games/connect4/scene';
import type { Connect4Controls } from '../../../ui/games/connect4/controls';
import type { GameAction } from '../../../ui/table/game-header';
import { Coaching } from '../../shared/play/coaching';
import { Refusals } from '../../shared/play/refusals';
import { askWhoResigns } from '../../shared/play/resigning';
import { Session } from '../../shared/play/session';
import { connect4Game } from './game';
import { openWorker } from './open-worker';

/** Turns what the player wants, from the scene, the panel or the keys, into moves. */
export class Connect4Controller implements Connect4Controls {
  readonly session: Session<Connect4>;
  readonly shown: ReadonlySignal<Frame<Connect4>>;
  readonly selection: Signal<Selection>;
  private readonly refusals = new Refusals(() => this.scene.peek()?.refuse());
  readonly refusal = this.refusals.refusal;
  /** Where the scene has put the cells; null until it is on the stage. */
  readonly cells = signal<Box | null>(null);
  readonly advice: ReadonlySignal<Message | null>;
  readonly columnValues = computed(() => this.coaching.hint.value?.columnValues ?? null);

  private readonly coaching: Coaching<Connect4, HintWithValues>;
  private readonly scene = signal<Connect4Scene | null>(null);
  private readonly worker = openWorker();
  private readonly stopHolding: () => void;
  private isClosed = false;

  constructor(save: Save<Connect4>) {
    this.session = new Session(connect4Game, save, {
      think: (request) => this.worker.ask((remote) => remote.move(request)),
      cancel: () => this.worker.cancel(),
    });
    this.shown = this.session.shown;
    this.coaching = new Coaching(this.session, this.refusals, {
      think: ({ view }) => this.worker.ask((remote) => remote.hint(view, save.seed)),
      lineUp: ({ move: { kind, column } }) =>
        void (this.selection.value = { column, aiming: false, armed: kind === 'drop' ? null : kind }),
      cancel: () => this.worker.cancel(),
    });
    this.advice = this.coaching.advice;
    this.selection = signal(initialSelection(save.snapshot));
    this.session.whenMoved(() => this.moveOn());
    this.stopHolding = effect(() => this.scene.value?.hold(this.hand()));
  }

  readonly createScene = async (): Promise<Connect4Scene> => {
    const { Connect4Scene } = await import('../../../scenes/games/connect4/scene');
    const scene: Connect4Scene = new Connect4Scene(this.shown.peek().view, {
      pressed: () => this.session.catchUp(),
      intend: (intent) => this.intend(intent),
      cheers: (colour) => this.session.match.save.seats[COLOURS.indexOf(colour)].kind === 'human',
      placed: (cells) => {
        this.session.presenter.attach(scene);
        this.cells.value = cells;
      },
    });
    this.scene.value = scene;
    return scene;
  };

  intend(intent: Intent): void {
    const aims = intent.type === 'aim' || intent.type === 'nudge';
    // Nobody should play on a position that they have not seen yet.
    if (!aims && this.session.catchUp() && intent.type === 'play') return;
    const { match } = this.session;
    // A stray tap at the end must not push the result off its line.
    if (match.state.outcome) return;
    const before = this.selection.peek();
    const { selection, move, refusal } = control(match.state, before, intent, this.waitingFor());
    if (refusal) return this.refusals.refuse(refusal);
    if (selection.armed !== null && selection.armed !== before.armed) playSound('arm');
    if (!aims) this.refusal.value = null;
    if (move) this.refusals.report(match.play(move));
    this.selection.value = selection;
  }

  undo(): void {
    this.refusals.report(this.session.match.undo());
  }

  redo(): void {
    this.session.catchUp();
    this.refusals.report(this.session.match.redo());
  }

  hint(): void {
    this.coaching.ask();
  }

  actions(): GameAction[] {
    const resign = { icon: Flag, label: msg('Resign'), act: () => void this.resign() };
    return this.session.match.state.outcome ? [] : [resign];
  }

  close(): void {
    this.isClosed = true;
    this.stopHolding();
    for (const part of [this.coaching, this.session, this.worker]) part.close();
  }

  private async resign(): Promise<void> {
    const { match } = this.session;
    const seat = await askWhoResigns(match.save.seats);
    // The computer may have ended the game while the question was open.
    if (seat === null || this.isClosed || match.state.outcome) return;
    this.refusals.report(match.play({ kind: 'resign', seat }));
  }

  private moveOn(): void {
    batch(() => {
      this.refusal.value = null;
      this.selection.value = { ...this.selection.peek(), armed: null };
    });
  }

  private hand(): Hand | null {
    const { view, save } = this.shown.value;
    if (view.outcome !== null || save.seats[view.turn].kind === 'bot') return null;
    return { selection: this.selection.value, hint: this.coaching.hint.value?.move ?? null };
  }

  private waitingFor(): Player | undefined {
    const player = this.session.match.actor?.player;
    return player?.kind === 'bot' ? player : undefined;
  }
}
