import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Sudoku } from '../../../logic/games/sudoku/types';
import { clockTime } from '../../../logic/text/words';
import { t } from '../../../platform/language';
import type { PlayControls } from '../../table/play-controls';

// A component of its own, so that each second renders only the figures.
export function Clock({ controls }: { readonly controls: PlayControls<Sudoku> }): VNode {
  const time = useSignal(clockTime(controls.elapsed('played')));
  useEffect(() => {
    const timer = setInterval(() => (time.value = clockTime(controls.elapsed('played'))), 200);
    return () => clearInterval(timer);
  }, [controls, time]);
  return (
    <span role="timer" aria-label={t('Time played')}>
      {time.value}
    </span>
  );
}
