import { X } from 'lucide-preact';
import type { VNode } from 'preact';
import { explanationCost } from '../../../logic/games/sudoku/levels';
import { worth } from '../../../logic/games/sudoku/score';
import { counted } from '../../../logic/text/words';
import { IconButton } from '../../forms/icon-button';
import { useInView } from '../../table/in-view';
import { Clock } from './clock';
import type { Advice, SudokuControls } from './controls';

/** One stage of a lesson, and the way to the next. */
export function CoachCard({
  advice: { lesson, stage },
  controls,
}: {
  readonly advice: Advice;
  readonly controls: SudokuControls;
}): VNode {
  const { view } = controls.shown.value;
  const { title, text } = lesson.stages[stage - 1];
  const refusal = controls.refusal.value;
  const card = useInView(`${stage} ${title}`);
  const isLast = stage === lesson.stages.length;
  const cost = worth(view) > 0 ? ` (−${counted(explanationCost(view.level), 'point')})` : '';
  return (
    <section ref={card} class="card stack lesson" aria-label="Coach">
      <div class="clock-line">
        <h2>{title}</h2>
        <Clock controls={controls} />
      </div>
      <p tabIndex={0}>
        {text}
        {isLast && lesson.proof?.links && (
          <span class="muted legend">An arrow: if not this, then that. A dashed line: not both.</span>
        )}
      </p>
      {refusal && (
        <div key={refusal} class="fault shake" aria-hidden="true">
          {refusal.text}
        </div>
      )}
      <div class="row">
        <button
          type="button"
          class="button primary"
          onClick={() => (isLast ? controls.play(lesson.remedy.move) : controls.ask())}
        >
          {isLast ? lesson.remedy.label : stage === 1 ? 'Which technique?' : `Show me why${cost}`}
        </button>
        <IconButton icon={X} label="Close the coach" onClick={() => controls.dismissAdvice()} />
      </div>
    </section>
  );
}
