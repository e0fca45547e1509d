import { Lightbulb, Redo2, Undo2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { canRedo, canUndo } from '../../logic/match/match';
import type { Save } from '../../logic/match/save';
import { wouldHalve } from '../../logic/players/points';
import { t } from '../../platform/language';
import { useLetterKeys, useUndoKeys } from '../table/game-keys';
import './cards.css';

interface HelpButtonsProps extends Record<'undo' | 'redo' | 'hint', () => void> {
  readonly save: Save;
  /** The keys for the three, where a game needs the usual letters for itself. */
  readonly keys?: string;
  /** False for a game that earns no points anyway. */
  readonly isScored?: boolean;
}

// These stay focusable when they cannot be used, so that the keyboard's place is never lost.
export function HelpButtons({
  save,
  undo,
  redo,
  hint,
  keys = 'urh',
  isScored = true,
}: HelpButtonsProps): VNode {
  useLetterKeys({ y: redo, '?': hint, [keys[0]]: undo, [keys[1]]: redo, [keys[2]]: hint });
  useUndoKeys(undo, redo);
  return (
    <div class="row">
      <button type="button" class="button" aria-disabled={!canUndo(save)} onClick={undo}>
        <Undo2 size={18} /> {t('Undo')}
      </button>
      <button type="button" class="button" aria-disabled={!canRedo(save)} onClick={redo}>
        <Redo2 size={18} /> {t('Redo')}
      </button>
      <button type="button" class="button" aria-disabled={save.outcome !== null} onClick={hint}>
        <Lightbulb size={18} /> {t('Hint')}
      </button>
      {isScored && wouldHalve(save) && (
        <p class="help-price">{t('Undo or Hint halves this game’s points.')}</p>
      )}
    </div>
  );
}
