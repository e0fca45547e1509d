import { useSignal } from '@preact/signals';
import type { ComponentProps, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { cellLabel } from '../../../logic/games/sudoku/commentary';
import { intentOfKey } from '../../../logic/games/sudoku/controls';
import { CELLS_OF, ROWS } from '../../../logic/games/sudoku/grid';
import type { View } from '../../../logic/games/sudoku/types';
import { t } from '../../../platform/language';
import { useGameKeys } from '../../table/game-keys';
import { GridMirror } from '../../table/grid-mirror';
import type { GridInput } from './controls';

interface MirrorProps extends Pick<ComponentProps<typeof GridMirror>, 'box'> {
  readonly input: GridInput;
  readonly view: View;
}

/** The board for keyboards and screen readers. */
export function Mirror({ input, view, box }: MirrorProps): VNode {
  const chosen = input.selection.value.cell ?? 0;
  const presses = useSignal(0);
  const current = useRef<HTMLDivElement>(null);

  useGameKeys(({ key, code, repeat, target }) => {
    const isOnCell = target === current.current && ['Enter', ' '].includes(key);
    const intent = isOnCell ? ({ type: 'tap', cell: chosen } as const) : intentOfKey(key, code);
    if (intent === null) return false;
    if (!repeat || intent.type === 'nudge') input.intend(intent);
    if (intent.type === 'nudge' || intent.type === 'key') presses.value++;
    return true;
  });
  useLayoutEffect(() => {
    if (presses.value > 0 && input.selection.peek().cell !== null)
      current.current?.focus({ preventScroll: true });
  }, [presses.value, input]);

  return (
    <GridMirror
      label={t('Sudoku board')}
      box={box}
      names={ROWS.map((row) => CELLS_OF[row].map((cell) => t(cellLabel(view, cell))))}
      current={{ across: chosen % 9, down: Math.floor(chosen / 9) }}
      currentRef={current}
      onFocus={({ across, down }) => input.intend({ type: 'aim', cell: 9 * down + across })}
      onActivate={({ across, down }) => input.intend({ type: 'tap', cell: 9 * down + across })}
    />
  );
}
