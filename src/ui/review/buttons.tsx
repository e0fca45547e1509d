import { RotateCcw } from 'lucide-preact';
import type { VNode } from 'preact';
import { t } from '../../platform/language';
import type { Stepping } from './step-buttons';

interface SlipButtonsProps extends Omit<Stepping, 'last'> {
  /** The plies that were bad moves. */
  readonly slips: readonly number[];
  /** Absent where the review has given the answer away. */
  readonly tryAgain?: () => void;
}

/** The place just after the next of some moves, going round to the first. */
export function afterNext(plies: readonly number[], at: number): number {
  return (plies.find((ply) => ply >= at) ?? plies[0]) + 1;
}

export function SlipButtons({ at, goTo, slips, tryAgain }: SlipButtonsProps): VNode {
  return (
    <div class="row">
      <button
        type="button"
        class="button primary"
        aria-disabled={slips.length === 0}
        onClick={() => slips.length > 0 && goTo(afterNext(slips, at))}
      >
        {t('Next slip')}
      </button>
      {tryAgain && (
        <button type="button" class="button" onClick={tryAgain}>
          <RotateCcw size={18} /> {t('Try again from here')}
        </button>
      )}
    </div>
  );
}
