import { X } from 'lucide-preact';
import type { VNode } from 'preact';
import { explanationCost } from '../../../logic/games/sudoku/levels';
import { worth } from '../../../logic/games/sudoku/score';
import type { Sudoku } from '../../../logic/games/sudoku/types';
import { t } from '../../../platform/language';
import { IconButton } from '../../forms/icon-button';
import { useInView } from '../../table/in-view';
import type { PlayControls } from '../../table/play-controls';
import { Clock } from './clock';
import type { Advice, CoachControls } from './controls';

/** One stage of a lesson, and the way to the next. */
export function CoachCard({
  advice: { lesson, stage },
  controls,
  coach,
}: {
  readonly advice: Advice;
  readonly controls: PlayControls<Sudoku>;
  readonly coach: CoachControls;
}): VNode {
  const { view } = controls.shown.value;
  const { title, text } = lesson.stages[stage - 1];
  const refusal = controls.refusal.value;
  const card = useInView(`${stage} ${t(title)}`);
  const isLast = stage === lesson.stages.length;
  const showWhy =
    worth(view) > 0
      ? t('Show me why (−{cost, plural, one {# point} other {# points}})', {
          cost: explanationCost(view.level),
        })
      : t('Show me why');
  return (
    <section ref={card} class="card stack lesson" aria-label={t('Coach')}>
      <div class="clock-line">
        <h2>{t(title)}</h2>
        <Clock controls={controls} />
      </div>
      <p tabIndex={0}>
        {t(text)}
        {isLast && lesson.proof?.links && (
          <span class="muted legend">{t('An arrow: if not this, then that. A dashed line: not both.')}</span>
        )}
      </p>
      {refusal && (
        <div key={refusal} class="fault shake" aria-hidden="true">
          {t(refusal.text)}
        </div>
      )}
      <div class="row">
        <button
          type="button"
          class="button primary"
          onClick={() => (isLast ? controls.play(lesson.remedy.move) : coach.ask())}
        >
          {isLast ? t(lesson.remedy.label) : stage === 1 ? t('Which technique?') : showWhy}
        </button>
        <IconButton icon={X} label={t('Close the coach')} onClick={() => coach.dismiss()} />
      </div>
    </section>
  );
}
