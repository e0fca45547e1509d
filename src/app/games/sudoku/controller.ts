import { batch, effect, signal, type ReadonlySignal } from '@preact/signals';
import { History, Link, SpellCheck } from 'lucide-preact';
import type { Frame } from '../../../logic/match/presenter';
import type { Save } from '../../../logic/match/save';
import type { Lesson } from '../../../logic/games/sudoku/coach';
import { afterUse, control, NO_SELECTION, type Intent } from '../../../logic/games/sudoku/controls';
import { gridText } from '../../../logic/games/sudoku/grid';
import { stagesGiven } from '../../../logic/games/sudoku/hints';
import type { Move, Sudoku } from '../../../logic/games/sudoku/types';
import { msg } from '../../../logic/text/message';
import { localNote } from '../../../platform/storage/local-notes';
import { linkTo, route } from '../../../platform/navigation';
import type { Box } from '../../../scenes/stage/box';
import type { Marks } from '../../../scenes/games/sudoku/marks';
import type { SudokuScene } from '../../../scenes/games/sudoku/scene';
import { announce } from '../../../ui/shell/announcer';
import type { GameAction } from '../../../ui/table/game-header';
import { showLink } from '../../../ui/dialogs/link-dialog';
import type { Advice, SudokuControls } from '../../../ui/games/sudoku/controls';
import { askChecking } from '../../../ui/games/sudoku/set-up';
import { keepPause, wasLeftPaused } from '../../shared/play/kept-pause';
import { Refusals } from '../../shared/play/refusals';
import { Session } from '../../shared/play/session';
import { sudokuGame } from './game';
import { worker } from './puzzle-maker';

const habit = localNote('sudoku-digit-first');

/** Turns what the player wants, from the board, the pad or the keys, into moves. */
export class SudokuController implements SudokuControls {
  readonly session: Session<Sudoku>;
  readonly shown: ReadonlySignal<Frame<Sudoku>>;
  readonly isPaused: ReadonlySignal<boolean>;
  readonly selection = signal({ ...NO_SELECTION, isDigitFirst: habit.read() === true });
  private readonly refusals = new Refusals();
  readonly refusal = this.refusals.refusal;
  readonly advice = signal<Advice | null>(null);
  readonly isAsking = signal(false);
  /** Where the scene has put the cells; null until it is on the stage. */
  readonly cells = signal<Box | null>(null);

  private readonly scene = signal<SudokuScene | null>(null);
  private readonly leaving = new AbortController();

  constructor(save: Save<Sudoku>) {
    this.session = new Session(sudokuGame, save, null);
    [this.shown, this.isPaused] = [this.session.shown, this.session.isPaused];
    this.session.pause(wasLeftPaused(save));
    const here = route.peek();
    const stops = [
      effect(() => this.scene.value?.mark(this.marks())),
      route.subscribe((now) => now !== here && this.session.pause(true)),
    ];
    for (const stop of stops) this.leaving.signal.addEventListener('abort', stop);
    // A reload hides the page too, so this pause is kept only once the player is back to see it.
    const onHiding = (): void =>
      document.hidden ? this.session.pause(true) : this.pause(this.isPaused.peek());
    document.addEventListener('visibilitychange', onHiding, this.leaving);
  }

  get played(): number {
    return this.session.stopwatch.played;
  }

  readonly createScene = async (): Promise<SudokuScene> => {
    const { SudokuScene } = await import('../../../scenes/games/sudoku/scene');
    const scene: SudokuScene = new SudokuScene(this.shown.peek().view, {
      tapped: (cell) => this.session.catchUp() || this.intend({ type: 'tap', cell }),
      placed: (cells) => {
        this.session.presenter.attach(scene);
        this.cells.value = cells;
      },
    });
    return (this.scene.value = scene);
  };

  intend(intent: Intent): void {
    const { state } = this.session.match;
    if (state.outcome || this.isPaused.peek()) return;
    const { selection, move, refusal } = control(state, this.selection.peek(), intent);
    if (intent.type === 'digit-first') habit.write(selection.isDigitFirst);
    if (intent.type === 'notes') announce(selection.isNoting ? msg('Notes are on.') : msg('Notes are off.'));
    batch(() => {
      if (intent.type !== 'aim') this.refusal.value = null;
      this.selection.value = selection;
    });
    if (refusal) this.refusals.refuse(refusal);
    if (move) this.play(move);
  }

  play(move: Move): void {
    if (this.isPaused.peek()) return;
    const played = this.session.match.play(move);
    if (!played.ok) return this.refusals.refuse(played.reason);
    const advice = this.advice.peek();
    batch(() => {
      this.refusal.value = null;
      // A proof stays up while its strikes are copied into the notes by hand.
      if (move.type !== 'note' || !advice?.lesson.proof || advice.stage < advice.lesson.stages.length)
        this.advice.value = null;
    });
  }

  ask(): void {
    const { state } = this.session.match;
    const advice = this.advice.peek();
    if (state.outcome || this.isPaused.peek() || this.isAsking.peek()) return;
    if (advice && advice.stage < advice.lesson.stages.length) return this.teach(advice.lesson, true);
    this.isAsking.value = true;
    const isStillWanted = (): boolean => this.session.match.state === state && !this.leaving.signal.aborted;
    worker
      .ask<Lesson>((remote) => remote.lessonFor(state))
      .finally(() => (this.isAsking.value = false))
      .then(
        (lesson) => isStillWanted() && this.teach(lesson, stagesGiven(state, lesson.about) === 0),
        (error: unknown) =>
          isStillWanted() && this.session.offerRetry(msg('There is no hint.'), error, () => this.ask()),
      );
  }

  dismissAdvice(): void {
    this.advice.value = null;
  }

  pause(isPaused: boolean): void {
    this.session.pause(isPaused);
    keepPause(this.session.match.save, this.isPaused.peek());
  }

  actions(): GameAction[] {
    const { givens, checking, outcome } = this.session.match.state;
    const share = {
      icon: Link,
      label: msg('Share this puzzle'),
      act: () =>
        showLink(
          msg('A link to this puzzle'),
          linkTo('sudoku', { puzzle: gridText(givens).replaceAll('.', '0') }),
        ),
    };
    const resumed = (move: Move): void => {
      this.pause(false);
      this.play(move);
    };
    const inPlay = [
      {
        icon: History,
        label: msg('Back to before my first mistake'),
        act: () => resumed({ type: 'rewind' }),
      },
      {
        icon: SpellCheck,
        label: msg('Mark mistakes'),
        act: () =>
          void askChecking(checking).then((chosen) => chosen && resumed({ type: 'check', checking: chosen })),
      },
    ];
    return [share, ...(outcome ? [] : inPlay)];
  }

  close(): void {
    this.leaving.abort();
    this.session.close();
  }

  /** Stages that were given before, whatever has been played since, are shown again for nothing. */
  private teach(lesson: Lesson, goesFurther: boolean): void {
    const { match } = this.session;
    const { about } = lesson;
    if (goesFurther && stagesGiven(match.state, about) === 0) match.countHint();
    if (goesFurther) match.play({ type: 'ask', about });
    const stage = Math.min(stagesGiven(match.state, about), lesson.stages.length);
    const cell = lesson.slip ?? lesson.proof?.place?.cell ?? null;
    batch(() => {
      this.advice.value = { lesson, stage };
      if (stage === lesson.stages.length) this.selection.value = { ...afterUse(this.selection.peek()), cell };
    });
    const { title, text } = lesson.stages[stage - 1];
    void this.session.presenter.idle().then(() => announce(msg('{title}. {text}', { title, text })));
  }

  private marks(): Marks {
    const advice = this.advice.value;
    const lesson = advice && {
      ...advice.lesson,
      proof: advice.stage === advice.lesson.stages.length ? advice.lesson.proof : null,
    };
    return { selection: this.selection.value, lesson, isHidden: this.isPaused.value };
  }
}
