import { batch, computed, effect, signal, type ReadonlySignal, type Signal } from '@preact/signals';
import { COLOURS } from '../../logic/connect4/board';
import { control, initialSelection, type Intent, type Selection } from '../../logic/connect4/controls';
import type { Outlook } from '../../logic/connect4/outlook';
import type { Connect4, State } from '../../logic/connect4/types';
import type { Frame } from '../../logic/match/presenter';
import type { Save } from '../../logic/match/save';
import { playSound } from '../../platform/sound';
import type { Box } from '../../scenes/box';
import type { Hand } from '../../scenes/connect4/cursor';
import type { Connect4Scene } from '../../scenes/connect4/scene';
import { announce } from '../../ui/announcer';
import type { Connect4Controls } from '../../ui/connect4/controls';
import { Refusals } from '../refusals';
import { Session } from '../session';
import { connect4Game } from './game';
import { thinkerLine } from './thinker-line';

/** Turns what the player wants, from the scene, the panel or the keys, into moves. */
export class Connect4Controller implements Connect4Controls {
  readonly session: Session<Connect4>;
  readonly shown: ReadonlySignal<Frame<Connect4>>;
  readonly selection: Signal<Selection>;
  private readonly refusals = new Refusals(() => this.scene.peek()?.refuse());
  readonly rebuff = this.refusals.rebuff;
  /** Where the scene has put the cells; null until it is on the stage. */
  readonly cells = signal<Box | null>(null);
  /** A hint asked for during the computer's turn is owed until the player's. */
  private readonly hinted = signal<Outlook | 'thinking' | 'owed' | null>(null);
  readonly advice = computed(() => {
    const hint = this.hinted.value;
    return typeof hint === 'string' ? 'Thinking…' : (hint?.text ?? null);
  });
  readonly worths = computed(() =>
    typeof this.hinted.value === 'string' ? null : (this.hinted.value?.worths ?? null),
  );

  private readonly scene = signal<Connect4Scene | null>(null);
  private readonly worker = thinkerLine();
  private readonly stopHolding: () => void;

  constructor(save: Save<Connect4>) {
    this.session = new Session(connect4Game, save, {
      think: (request) => this.worker.ask((thinker) => thinker.move(request)),
      cancel: () => this.worker.cancel(),
    });
    this.shown = this.session.shown;
    this.selection = signal(initialSelection(save.snapshot));
    this.session.match.subscribe(({ cause }) => cause !== 'noted' && this.moveOn());
    this.stopHolding = effect(() => this.scene.value?.hold(this.hand()));
  }

  readonly createScene = async (): Promise<Connect4Scene> => {
    const { Connect4Scene } = await import('../../scenes/connect4/scene');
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
    const before = this.selection.peek();
    const { selection, move, refusal } = control(match.state, before, intent, this.waitingFor());
    if (refusal) return this.refusals.refuse(refusal);
    if (selection.armed !== null && selection.armed !== before.armed) playSound('arm');
    if (!aims) this.rebuff.value = null;
    // A hint that is no longer wanted must not hold up the computer's reply.
    if (move && this.hinted.peek() === 'thinking') this.worker.cancel();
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
    this.session.catchUp();
    const { state } = this.session.match;
    const known = this.hinted.peek();
    if (state.outcome) this.refusals.refuse('The game is over.');
    else if (this.waitingFor()) this.hinted.value = 'owed';
    else if (known === null) void this.askCoach(state);
    else if (typeof known === 'object') this.lineUp(known);
  }

  close(): void {
    this.stopHolding();
    this.session.close();
    this.hinted.value = null;
    this.worker.close();
  }

  private async askCoach(state: State): Promise<void> {
    const { match } = this.session;
    this.hinted.value = 'thinking';
    const [reply] = await Promise.allSettled([
      this.worker.ask((thinker) => thinker.hint(state, match.save.seed)),
      this.session.presenter.idle(),
    ]);
    if (match.state !== state || this.hinted.peek() !== 'thinking') return;
    if (reply.status === 'rejected') {
      this.hinted.value = null;
      return this.refusals.refuse('The coach could not be loaded. Try again.');
    }
    match.countHint();
    this.lineUp(reply.value);
  }

  /** Puts the hinted move in the player's hand, so that one tap or Enter plays it. */
  private lineUp(hint: Outlook): void {
    const { kind, column } = hint.move;
    batch(() => {
      this.hinted.value = hint;
      this.rebuff.value = null;
      this.selection.value = { column, aiming: false, armed: kind === 'drop' ? null : kind };
    });
    announce(hint.text);
  }

  private moveOn(): void {
    const { state } = this.session.match;
    const owed = this.hinted.peek() === 'owed' && state.outcome === null;
    batch(() => {
      this.hinted.value = null;
      this.rebuff.value = null;
      this.selection.value = { ...this.selection.peek(), armed: null };
    });
    if (owed) void this.askCoach(state);
  }

  private hand(): Hand | null {
    const { view, save } = this.shown.value;
    const hint = this.hinted.value;
    if (view.outcome !== null || save.seats[view.turn].kind === 'bot') return null;
    return { selection: this.selection.value, hint: typeof hint === 'string' ? null : (hint?.move ?? null) };
  }

  private waitingFor(): string | undefined {
    const player = this.session.match.actor?.player;
    return player?.kind === 'bot' ? player.name : undefined;
  }
}
