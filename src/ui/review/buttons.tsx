import { RotateCcw } from 'lucide-preact';
import type { VNode } from 'preact';
import type { Stepping } from '../step-buttons';

interface SlipButtonsProps extends Omit<Stepping, 'last'> {
  /** The plies that were bad moves. */
  readonly slips: readonly number[];
  /** Absent where the review has given the answer away. */
  readonly tryAgain?: () => void;
}

export function SlipButtons({ at, goTo, slips, tryAgain }: SlipButtonsProps): VNode {
  const next = slips.find((ply) => ply >= at) ?? slips.at(0);
  return (
    <div class="row">
      <button
        type="button"
        class="button primary"
        aria-disabled={next === undefined}
        onClick={() => next !== undefined && goTo(next + 1)}
      >
        Next slip
      </button>
      {tryAgain && (
        <button type="button" class="button" onClick={tryAgain}>
          <RotateCcw size={18} /> Try again from here
        </button>
      )}
    </div>
  );
}
