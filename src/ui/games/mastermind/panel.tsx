import { Ban, Copy, Delete, Lightbulb, Lock } from 'lucide-preact';
import type { VNode } from 'preact';
import { detail, headline } from '../../../logic/games/mastermind/commentary';
import { codeOf, type Draft } from '../../../logic/games/mastermind/controls';
import { hintWouldHalve } from '../../../logic/games/mastermind/score';
import { msg } from '../../../logic/text/message';
import { t } from '../../../platform/language';
import { isUprightPhone } from '../../../platform/orientation';
import { CoachCard } from '../../cards/coach';
import { TurnCard } from '../../cards/turn';
import { useLetterKeys, useUndoKeys } from '../../table/game-keys';
import { IconButton } from '../../forms/icon-button';
import { AnswerForm } from './answer-form';
import type { MastermindControls } from './controls';
import { AnswerPegs } from './pegs';

interface PanelProps {
  readonly controls: MastermindControls;
  /** What is shown once the game is over. */
  readonly ending: VNode;
}

const TOOL_NOTES = {
  place: null,
  hold: msg('Tap a peg in your row to keep it for the next.'),
  cross: msg('Tap a colour to cross it out, or bring it back.'),
};

export function Panel({ controls, ending }: PanelProps): VNode {
  const { view, save } = controls.shown.value;
  const draft = controls.draft.value;
  const isGuessing = draft !== null && view.phase === 'guess';
  // On an upright phone, there is no room for the coach's own card without scrolling Check out of sight.
  const advice = isUprightPhone.value ? controls.advice.value : null;
  const aboutRow = (draft && TOOL_NOTES[draft.tool]) ?? controls.caution.value;
  const note = controls.isAdviceNew.value ? (advice ?? aboutRow) : (aboutRow ?? advice);
  return (
    <>
      <div class="stack mastermind-play">
        <TurnCard
          icon={null}
          headline={headline(view, save.seats)}
          detail={note ?? detail(view, save.seats, controls.remaining.value)}
          refusal={controls.refusal.value}
        >
          {view.outcome && ending}
          {draft && <RowButtons controls={controls} draft={draft} />}
          {!view.outcome && view.phase === 'answer' && <AnswerForm key={view.asked} controls={controls} />}
        </TurnCard>
        {isGuessing && <Tools controls={controls} draft={draft} />}
      </div>
      <div class="stack">
        {isGuessing && !isUprightPhone.value && (
          <CoachCard
            advice={controls.advice.value}
            invitation={msg('Ask for a hint to see a good guess, and why.')}
          />
        )}
        <section class="card legend" aria-label={t('What the answers mean')}>
          <p>
            <AnswerPegs wellPlaced={1} misplaced={0} /> {t('Well placed: right colour, right hole')}
          </p>
          <p>
            <AnswerPegs wellPlaced={0} misplaced={1} /> {t('Misplaced: right colour, another hole')}
          </p>
          <p class="muted">{t('They never say which peg they mean.')}</p>
        </section>
      </div>
    </>
  );
}

function RowButtons({
  controls,
  draft,
}: {
  readonly controls: MastermindControls;
  readonly draft: Draft;
}): VNode {
  const { phase, rows } = controls.shown.value.view;
  // A row that has been answered cannot be taken back, so undo goes peg by peg.
  const erase = (): void => controls.intend({ type: 'erase' });
  useLetterKeys({ u: erase });
  useUndoKeys(erase);
  return (
    <div class="row">
      <button
        type="button"
        class={codeOf(draft) === null ? 'button' : 'button primary'}
        onClick={() => controls.intend({ type: 'submit' })}
      >
        {phase === 'set' ? t('Set the secret') : t('Check', undefined, 'verb')}
      </button>
      {phase === 'guess' && (
        <IconButton
          icon={Copy}
          label={t('Copy the last row')}
          isIdle={rows.length === 0}
          onClick={() => controls.intend({ type: 'copy', row: rows.length - 1 })}
        />
      )}
      <IconButton icon={Delete} label={t('Remove a peg')} onClick={erase} />
    </div>
  );
}

function Tools({ controls, draft }: { readonly controls: MastermindControls; readonly draft: Draft }): VNode {
  useLetterKeys({ h: () => controls.hint(), '?': () => controls.hint() });
  return (
    <div class="row">
      <button
        type="button"
        class="button"
        aria-pressed={draft.tool === 'hold'}
        onClick={() => controls.intend({ type: 'tool', tool: 'hold' })}
      >
        <Lock size={18} /> {t('Hold')}
      </button>
      <button
        type="button"
        class="button"
        aria-pressed={draft.tool === 'cross'}
        onClick={() => controls.intend({ type: 'tool', tool: 'cross' })}
      >
        <Ban size={18} /> {t('Cross out')}
      </button>
      <button type="button" class="button" onClick={() => controls.hint()}>
        <Lightbulb size={18} /> {t('Hint')}
      </button>
      {hintWouldHalve(controls.shown.value.save) && (
        <p class="help-price">{t('Hint halves this game’s points.')}</p>
      )}
    </div>
  );
}
