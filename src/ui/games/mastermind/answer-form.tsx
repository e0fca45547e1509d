import { useSignal } from '@preact/signals';
import { Undo2 } from 'lucide-preact';
import type { VNode } from 'preact';
import type { Mastermind } from '../../../logic/games/mastermind/types';
import { t } from '../../../platform/language';
import { Choice } from '../../forms/fields';
import { useGameKeys, useLetterKeys, useUndoKeys } from '../../table/game-keys';
import type { PlayControls } from '../../table/play-controls';

/** Where a person who keeps the secret in mind answers the computer's guess. */
export function AnswerForm({ controls }: { readonly controls: PlayControls<Mastermind> }): VNode {
  const { view, canUndo } = controls.shown.value;
  const given = useSignal({ wellPlaced: 0, misplaced: 0 });
  const typed = useSignal(0);
  const counts = Array.from({ length: view.pegs + 1 }, (_, count) => [count, String(count)] as const);
  useLetterKeys({ u: () => void controls.command({ type: 'undo' }) });
  useUndoKeys(() => void controls.command({ type: 'undo' }));
  // Two digits and Enter give an answer.
  useGameKeys(({ key, repeat }) => {
    const isCount = /^\d$/.test(key) && Number(key) <= view.pegs;
    if (repeat) return false;
    if (isCount)
      given.value = { ...given.value, [typed.value++ % 2 === 0 ? 'wellPlaced' : 'misplaced']: Number(key) };
    if (key === 'Enter') {
      typed.value = 0;
      controls.play({ type: 'answer', ...given.value });
    }
    return isCount || key === 'Enter';
  });
  return (
    <>
      <div class="answer-form">
        <Choice
          label={t('● Well placed')}
          choices={counts}
          value={given.value.wellPlaced}
          onChange={(wellPlaced) => (given.value = { ...given.value, wellPlaced })}
        />
        <Choice
          label={t('○ Misplaced')}
          choices={counts}
          value={given.value.misplaced}
          onChange={(misplaced) => (given.value = { ...given.value, misplaced })}
        />
      </div>
      <div class="row">
        <button
          type="button"
          class="button primary"
          onClick={() => controls.play({ type: 'answer', ...given.value })}
        >
          {t('Answer', undefined, 'verb')}
        </button>
        <button
          type="button"
          class="button"
          aria-disabled={!canUndo}
          onClick={() => void controls.command({ type: 'undo' })}
        >
          <Undo2 size={18} /> {t('Undo')}
        </button>
      </div>
    </>
  );
}
