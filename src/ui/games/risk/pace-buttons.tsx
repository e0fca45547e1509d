import { StepForward } from 'lucide-preact';
import type { VNode } from 'preact';
import { t } from '../../../platform/language';
import { PauseButton } from '../../table/pausing';
import type { PaceControls } from './controls';

/** The speed that shows a whole round in each frame, with no animation. */
export const ROUND_A_FRAME = 64;

/** The speeds at which moves are still animated. */
export const SPEEDS = [1, 2, 4, 16];

/** For following the computers' turns, or speeding them up. */
export function PaceButtons({
  pace,
  speeds,
  canPause = true,
}: {
  readonly pace: PaceControls;
  readonly speeds: readonly number[];
  /** False where people at other screens would have to wait too. */
  readonly canPause?: boolean;
}): VNode {
  const { paused, speed } = pace;
  const label = speed.value === ROUND_A_FRAME ? t('Max') : t('{speed}×', { speed: speed.value });
  return (
    <>
      {canPause && (
        <>
          <PauseButton isPaused={paused.value} pause={(isPaused) => (paused.value = isPaused)} />
          <button type="button" class="button" onClick={() => pace.step()}>
            <StepForward size={18} /> {t('Step')}
          </button>
        </>
      )}
      <button
        type="button"
        class="button speed"
        aria-label={t('Speed: {label}', { label })}
        onClick={() => (speed.value = speeds.find((some) => some > speed.value) ?? speeds[0])}
      >
        {label}
      </button>
    </>
  );
}
