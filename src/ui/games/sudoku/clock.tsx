import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { clockTime } from '../../../logic/text/words';
import { t } from '../../../platform/language';
import type { SudokuControls } from './controls';

// A component of its own, so that each second renders only the figures.
export function Clock({ controls }: { readonly controls: SudokuControls }): VNode {
  const time = useSignal(clockTime(controls.played));
  useEffect(() => {
    const timer = setInterval(() => (time.value = clockTime(controls.played)), 200);
    return () => clearInterval(timer);
  }, [controls, time]);
  return (
    <span role="timer" aria-label={t('Time played')}>
      {time.value}
    </span>
  );
}
