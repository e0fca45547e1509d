import { batch, computed, effect, signal, type ReadonlySignal, type Signal } from '@preact/signals';
import { Flag, TriangleAlert } from 'lucide-preact';
import type { Hint } from '../../../logic/games/mastermind/coach';
import { draftText } from '../../../logic/games/mastermind/commentary';
import { codeOf, control, warning, type Draft, type Intent } from '../../../logic/games/mastermind/controls';
import { BREAKER, mastermind } from '../../../logic/games/mastermind/rules';
import type { Answer, Mastermind, State, View } from '../../../logic/games/mastermind/types';
import type { Frame } from '../../../logic/match/presenter';
import { originOf, type Save } from '../../../logic/match/save';
import { msg, sentences } from '../../../logic/text/message';
import { noteDailyAttempt } from '../../../platform/players/daily-attempts';
import { localNote } from '../../../platform/storage/local-notes';
import { settings, SPEEDS } from '../../../platform/settings';
import { playSound } from '../../../platform/sound';
import type { Layout } from '../../../scenes/games/mastermind/layout';
import type { MastermindScene } from '../../../scenes/games/mastermind/scene';
import { announce } from '../../../ui/shell/announcer';
import { ask } from '../../../ui/dialogs/dialogs';
import type { GameAction } from '../../../ui/table/game-header';
import type { MastermindControls } from '../../../ui/games/mastermind/controls';
import { Coaching } from '../../shared/play/coaching';
import { Refusals } from '../../shared/play/refusals';
import { Session } from '../../shared/play/session';
import { mastermindGame } from './game';
import { keepDraft, readDraft } from './stored-draft';
import { openWorker } from './open-worker';

// Long enough to read how many codes remain.
const BETWEEN_GUESSES_MS = 1500;
const warnings = localNote('mastermind-warnings');

/** Turns what the player wants, from the board, the panel or the keys, into moves. */
export class MastermindController implements MastermindControls {
  readonly session: Session<Mastermind>;
  readonly shown: ReadonlySignal<Frame<Mastermind>>;
  private readonly refusals = new Refusals(() => this.scene.peek()?.refuse());
  readonly refusal = this.refusals.refusal;
  readonly remaining = signal<number | null>(null);
  /** Where the scene has put everything; null until it is on the stage. */
  readonly layout = signal<Layout | null>(null);
  private readonly made: Signal<Draft>;
  private readonly coaching: Coaching<Mastermind, Hint>;
  private readonly warns = signal(warnings.read() !== false);

  readonly draft = computed(() => {
    const { view, save } = this.shown.value;
    const isMaking = view.phase === 'set' || (view.phase === 'guess' && save.seats[BREAKER].kind === 'human');
    return isMaking && view.outcome === null ? this.made.value : null;
  });
  readonly advice = computed(() => {
    const [text, hint] = [this.coaching.advice.value, this.coaching.hint.value];
    return hint && hint.guess !== codeOf(this.made.value)
      ? sentences(text, msg('Hint again fills it in.'))
      : text;
  });
  readonly isAdviceNew = signal(false);
  readonly caution = computed(() => {
    const [draft, hint] = [this.draft.value, this.coaching.hint.value];
    const isAdvised = draft && hint?.guess === codeOf(draft);
    return draft && this.warns.value && !isAdvised ? warning(this.shown.value.view, draft) : null;
  });

  private readonly scene = signal<MastermindScene | null>(null);
  private readonly worker = openWorker();
  private readonly stops: (() => void)[];

  constructor(save: Save<Mastermind>) {
    this.session = new Session(mastermindGame, save, {
      think: (request) => this.worker.ask<unknown>((breaker) => breaker.move(request)),
      cancel: () => this.worker.cancel(),
      pace: () =>
        new Promise((resolve) => setTimeout(resolve, BETWEEN_GUESSES_MS / SPEEDS[settings.peek().speed])),
    });
    this.shown = this.session.shown;
    this.made = signal(readDraft(save));
    this.coaching = new Coaching(this.session, this.refusals, {
      think: ({ view }) => this.worker.ask((breaker) => breaker.hint(unseen(view))),
      // A row that the player has begun is theirs until they ask again.
      lineUp: ({ guess }, isAgain) => {
        if (isAgain || this.made.peek().pegs.every((peg) => peg === null))
          this.intend({ type: 'fill', code: guess });
        this.isAdviceNew.value = true;
      },
    });
    this.session.whenMoved(() => (this.refusal.value = null));
    this.stops = [
      effect(() => this.scene.value?.hold(this.draft.value)),
      computed(() => this.shown.value.view.rows).subscribe(() => void this.count(this.shown.peek().view)),
    ];
  }

  readonly createScene = async (): Promise<MastermindScene> => {
    const { MastermindScene } = await import('../../../scenes/games/mastermind/scene');
    const { view, save } = this.shown.peek();
    const hand = { pressed: () => this.session.catchUp(), intend: (intent: Intent) => this.intend(intent) };
    const scene: MastermindScene = new MastermindScene(view, {
      hand: view.source === 'in-mind' ? undefined : hand,
      isBreakerHuman: save.seats[BREAKER].kind === 'human',
      placed: (layout) => {
        this.session.presenter.attach(scene);
        this.layout.value = layout;
      },
    });
    return (this.scene.value = scene);
  };

  intend(intent: Intent): void {
    // A second tap on Check only skips the animation, or held pegs could cost a try.
    if (this.session.catchUp() && intent.type === 'submit') return;
    const before = this.draft.peek();
    if (before === null) return;
    const { match } = this.session;
    const { draft, move, refusal } = control(this.shown.peek().view, before, intent);
    if (refusal) return this.refusals.refuse(refusal);
    if (move && !this.refusals.report(match.play(move))) return;
    if (!move && draft.pegs.some((peg, hole) => peg !== before.pegs[hole])) {
      playSound('place', 1.3);
      announce(draftText(draft.pegs), { isPassing: true });
    }
    batch(() => {
      this.made.value = draft;
      if (intent.type === 'aim') return;
      this.refusal.value = null;
      this.isAdviceNew.value = false;
    });
    keepDraft(match.save, draft);
    if (move && match.state.source === 'daily') noteDailyAttempt(originOf(match.save));
  }

  answer(answer: Answer): void {
    this.refusals.report(this.session.match.play({ type: 'answer', ...answer }));
  }

  undo(): void {
    this.refusals.report(this.session.match.undo());
  }

  hint(): void {
    this.isAdviceNew.value = true;
    this.coaching.ask();
  }

  actions(): GameAction[] {
    const { match } = this.session;
    const giveUp = async (): Promise<void> => {
      const isSure = await ask(
        msg('Give up?'),
        msg('The shield lifts, and the game is recorded as not solved.'),
        [
          [msg('Play on'), false],
          [msg('Give up'), true],
        ],
      );
      if (isSure) this.refusals.report(match.play({ type: 'give-up' }));
    };
    const label = this.warns.peek() ? msg('Stop warning of contradictions') : msg('Warn of contradictions');
    const whileGuessing = [
      { icon: TriangleAlert, label, act: () => warnings.write((this.warns.value = !this.warns.peek())) },
      { icon: Flag, label: msg('Give up'), act: () => void giveUp() },
    ];
    return this.draft.peek() && match.state.phase === 'guess' ? whileGuessing : [];
  }

  close(): void {
    for (const stop of this.stops) stop();
    for (const part of [this.coaching, this.session, this.worker]) part.close();
  }

  private async count(view: View): Promise<void> {
    if (this.session.match.save.seats[BREAKER].kind === 'human') return;
    this.remaining.value = null;
    const count = await this.worker.ask((breaker) => breaker.count(unseen(view))).catch(() => null);
    if (this.shown.peek().view.rows === view.rows) this.remaining.value = count;
  }
}

function unseen(state: State): View {
  return mastermind.view(state, BREAKER);
}
