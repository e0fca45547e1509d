import type { VNode } from 'preact';
import type { Save } from '../../../logic/match/save';
import type { Chronicle } from '../../../logic/games/risk/chronicle';
import { remarkOn, type TurnReport } from '../../../logic/games/risk/review';
import type { Risk, View } from '../../../logic/games/risk/types';
import '../../review/review.css';
import { TurnCard } from '../../cards/turn';
import { Scrubber } from '../../review/scrubber';
import { StepButtons, type Stepping } from '../../review/step-buttons';
import { DominationView } from './domination-view';
import { Emblem } from './emblem';
import { Fortunes } from './fortunes';

interface ReviewPanelProps extends Stepping {
  readonly save: Save<Risk>;
  readonly chronicle: Chronicle;
  /** The map after the turn on show, and what that turn came to; null at the start. */
  readonly view: View;
  readonly report: TurnReport | null;
  /** The turn from which the winner always held the most land. */
  readonly decisive: number | null;
}

export function ReviewPanel({
  save,
  chronicle,
  view,
  report,
  decisive,
  ...stepping
}: ReviewPanelProps): VNode {
  return (
    <>
      <div class="stack remark">
        <TurnCard
          icon={report && <Emblem seat={report.seat} size={34} />}
          {...remarkOn(report, stepping.at === decisive, stepping.last)}
          refusal={null}
        >
          <StepButtons {...stepping} />
          <Scrubber label="Turn" {...stepping} />
          {decisive !== null && (
            <button type="button" class="button primary" onClick={() => stepping.goTo(decisive)}>
              Turning point
            </button>
          )}
        </TurnCard>
        <DominationView frame={{ view, save }} />
      </div>
      <div class="stack">
        <Fortunes seats={save.seats} chronicle={chronicle} />
      </div>
    </>
  );
}
