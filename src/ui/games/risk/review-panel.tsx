import type { VNode } from 'preact';
import type { EventLog } from '../../../logic/games/risk/event-log';
import { remarkOn, type TurnReport } from '../../../logic/games/risk/review';
import type { Risk, View } from '../../../logic/games/risk/types';
import type { Save } from '../../../logic/match/save';
import { t } from '../../../platform/language';
import { TurnCard } from '../../cards/turn';
import { Scrubber } from '../../review/scrubber';
import { StepButtons, type Stepping } from '../../review/step-buttons';
import { DominationView } from './domination-view';
import { Emblem } from './emblem';
import { Statistics } from './statistics';
import '../../review/review.css';

interface ReviewPanelProps extends Stepping {
  readonly save: Save<Risk>;
  readonly eventLog: EventLog;
  /** The map after the turn on show, and what that turn came to; null at the start. */
  readonly view: View;
  readonly report: TurnReport | null;
  /** The turn from which the winner always held the most land. */
  readonly decisive: number | null;
}

export function ReviewPanel({
  save,
  eventLog,
  view,
  report,
  decisive,
  ...stepping
}: ReviewPanelProps): VNode {
  return (
    <>
      <div class="stack remark">
        <TurnCard
          icon={report && <Emblem colour={view.colours[report.seat]} size={34} />}
          {...remarkOn(report, stepping.at === decisive, stepping.last)}
          refusal={null}
        >
          <StepButtons {...stepping} />
          <Scrubber label={t('Turn')} {...stepping} />
          {decisive !== null && (
            <button type="button" class="button primary" onClick={() => stepping.goTo(decisive)}>
              {t('Turning point')}
            </button>
          )}
        </TurnCard>
        <DominationView frame={{ ...save, view }} />
      </div>
      <div class="stack">
        <Statistics seats={save.seats} colours={view.colours} eventLog={eventLog} />
      </div>
    </>
  );
}
