import { Eye, Grid3x3, Hand, Lightbulb, Pencil, Redo2, Undo2, type LucideIcon } from 'lucide-preact';
import type { VNode } from 'preact';
import { revealsLeft } from '../../../logic/games/sudoku/board';
import { mistakesText, promptOf, titleOf } from '../../../logic/games/sudoku/commentary';
import { worth } from '../../../logic/games/sudoku/score';
import type { Sudoku } from '../../../logic/games/sudoku/types';
import { listOf, msg } from '../../../logic/text/message';
import { t } from '../../../platform/language';
import { useLetterKeys, useUndoKeys } from '../../table/game-keys';
import { PauseButton } from '../../table/pausing';
import type { PlayControls } from '../../table/play-controls';
import { Clock } from './clock';
import { CoachCard } from './coach-card';
import type { CoachControls } from './controls';
import { Pad } from './pad';

interface PanelProps {
  readonly controls: PlayControls<Sudoku>;
  readonly coach: CoachControls;
}

interface Tool {
  readonly icon: LucideIcon;
  readonly label: string;
  readonly key: string | null;
  readonly act: () => void;
  readonly isOn?: boolean;
  readonly isIdle?: boolean;
  readonly count?: number;
}

/** The cards beside a puzzle that is being solved. */
export function Panel({ controls, coach }: PanelProps): VNode {
  const { view } = controls.shown.value;
  const isPaused = controls.latest.value.isPaused;
  const refusal = controls.refusal.value;
  const advice = coach.advice.value;
  const tools = toolsOf(controls, coach);
  useUndoKeys(
    () => controls.play({ type: 'undo' }),
    () => controls.play({ type: 'redo' }),
  );
  useLetterKeys(Object.fromEntries(tools.flatMap(({ key, act }) => (key === null ? [] : [[key, act]]))));
  useLetterKeys({ y: () => controls.play({ type: 'redo' }), '?': () => coach.ask() });
  const prompt = coach.isAsking.value ? msg('Thinking…') : promptOf(view, controls.selection.value);
  const points = msg('{count, plural, one {# point} other {# points}}', { count: worth(view) });
  const standing = view.mistakes === null ? points : listOf([mistakesText(view.mistakes), points], 'dots');
  return (
    <>
      <div class="stack sudoku-side">
        <section class="card turn-card stack sudoku-status">
          <div class="clock-line">
            <h2>
              {t(titleOf(view))} <span class="muted">{t(standing)}</span>
            </h2>
            <Clock controls={controls} />
            <PauseButton isPaused={isPaused} pause={(paused) => controls.pause(paused)} />
          </div>
          <div class="prompt-line">
            <div role="status">
              <p
                key={refusal}
                class={
                  isPaused ? 'muted' : refusal ? 'fault shake' : view.wrong.length > 0 ? 'fault' : 'muted'
                }
              >
                {isPaused ? t('Paused. The clock has stopped.') : t(refusal?.text ?? prompt)}
              </p>
            </div>
            {view.wrong.length > 0 && !isPaused && (
              <button type="button" class="button" onClick={() => controls.play({ type: 'rewind' })}>
                {t('Back to before my first mistake')}
              </button>
            )}
          </div>
        </section>
        {advice && !isPaused && <CoachCard advice={advice} controls={controls} coach={coach} />}
      </div>
      <section class="card stack sudoku-keys" aria-label={t('Pad')} inert={isPaused}>
        <Pad input={controls} view={isPaused ? { ...view, digits: view.givens, wrong: [] } : view} />
        <div class="sudoku-tools">
          {tools.map(({ icon: Icon, label, act, isOn, isIdle, count }) => (
            <button
              key={label}
              type="button"
              class="button"
              aria-label={label}
              aria-description={count === undefined ? undefined : t('{count} left', { count })}
              aria-pressed={isOn}
              aria-disabled={isIdle}
              onClick={act}
            >
              <span>
                <Icon size={19} />
                {count}
              </span>
              {label}
            </button>
          ))}
        </div>
      </section>
    </>
  );
}

function toolsOf(controls: PlayControls<Sudoku>, coach: CoachControls): Tool[] {
  const { view } = controls.shown.value;
  const { isNoting, isDigitFirst } = controls.selection.value;
  const count = revealsLeft(view);
  return [
    {
      icon: Undo2,
      label: t('Undo'),
      key: 'u',
      act: () => controls.play({ type: 'undo' }),
      isIdle: !view.canUndo,
    },
    {
      icon: Redo2,
      label: t('Redo'),
      key: 'r',
      act: () => controls.play({ type: 'redo' }),
      isIdle: !view.canRedo,
    },
    {
      icon: Pencil,
      label: t('Notes'),
      key: null,
      act: () => controls.intend({ type: 'notes' }),
      isOn: isNoting,
    },
    { icon: Grid3x3, label: t('Fill notes'), key: 'f', act: () => controls.play({ type: 'fill-notes' }) },
    {
      icon: Hand,
      label: t('Digit first'),
      key: null,
      act: () => controls.intend({ type: 'digit-first' }),
      isOn: isDigitFirst,
    },
    {
      icon: Eye,
      label: t('Reveal'),
      key: 'v',
      act: () => controls.play({ type: 'reveal' }),
      isIdle: count <= 0,
      count,
    },
    { icon: Lightbulb, label: t('Hint'), key: 'h', act: () => coach.ask() },
  ];
}
