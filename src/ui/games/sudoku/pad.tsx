import { Eraser } from 'lucide-preact';
import type { VNode } from 'preact';
import { remaining } from '../../../logic/games/sudoku/board';
import { DIGITS } from '../../../logic/games/sudoku/grid';
import type { View } from '../../../logic/games/sudoku/types';
import { t } from '../../../platform/language';
import type { GridInput } from './controls';
import './sudoku.css';

/** The nine digits, each with how many of it are left to place, and the eraser. */
export function Pad({ input, view }: { readonly input: GridInput; readonly view: View }): VNode {
  const { digit: held, isNoting } = input.selection.value;
  return (
    <div
      class={isNoting ? 'pad noting' : 'pad'}
      role="toolbar"
      aria-label={isNoting ? t('Notes') : t('Digits')}
    >
      {[...DIGITS, 0].map((digit) => {
        const left = remaining(view, digit);
        return (
          <button
            key={digit}
            type="button"
            class={digit && left === 0 ? 'button done' : 'button'}
            aria-label={digit ? String(digit) : t('Erase')}
            aria-description={digit ? t('{count} left', { count: left }) : undefined}
            aria-pressed={held === digit}
            onClick={() => input.intend({ type: 'pad', digit })}
          >
            {digit ? (
              <>
                <b>{digit}</b>
                <small>{left || '✓'}</small>
              </>
            ) : (
              <Eraser size={22} />
            )}
          </button>
        );
      })}
    </div>
  );
}
