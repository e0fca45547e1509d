import { useSignal } from '@preact/signals';
import type { ComponentProps, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { cellName } from '../../../logic/games/connect4/commentary';
import { intentOfKey } from '../../../logic/games/connect4/controls';
import type { Connect4 } from '../../../logic/games/connect4/types';
import { t } from '../../../platform/language';
import { useGameKeys } from '../../table/game-keys';
import { GridMirror } from '../../table/grid-mirror';
import type { PlayControls } from '../../table/play-controls';

const CLIMBS = new Map([
  ['ArrowUp', 1],
  ['ArrowDown', -1],
]);

interface MirrorProps extends Pick<ComponentProps<typeof GridMirror>, 'box'> {
  readonly controls: PlayControls<Connect4>;
}

/** The board for keyboards and screen readers. */
export function Mirror({ controls, box }: MirrorProps): VNode {
  const { view } = controls.shown.value;
  const row = useSignal(0);
  const arrowPresses = useSignal(0);
  const cell = useRef<HTMLDivElement>(null);
  const top = view.height - 1;

  useGameKeys(({ key, repeat }) => {
    const intent = intentOfKey(key);
    const climb = CLIMBS.get(key);
    const travels = climb !== undefined || intent?.type === 'nudge';
    if (climb !== undefined) row.value = Math.min(Math.max(row.value + climb, 0), top);
    if (intent !== null && (travels || !repeat)) controls.intend(intent);
    if (travels) arrowPresses.value++;
    return travels || intent !== null;
  });

  // An arrow brings the focus to the board, so that Enter plays there and presses no button.
  useLayoutEffect(() => {
    if (arrowPresses.value > 0) cell.current?.focus();
  }, [arrowPresses.value]);

  const names = Array.from({ length: view.height }, (_, down) =>
    view.columns.map((_pieces, column) => t(cellName(view, { column, row: top - down }))),
  );
  return (
    <GridMirror
      label={t('Connect 4 board')}
      box={box}
      names={names}
      current={{ across: controls.selection.value.column, down: top - row.value }}
      currentRef={cell}
      onFocus={({ across, down }) => {
        row.value = top - down;
        controls.intend({ type: 'aim', column: across });
      }}
      onActivate={({ across }) => controls.intend({ type: 'play', column: across })}
    />
  );
}
