import { SkipForward } from 'lucide-preact';
import type { VNode } from 'preact';
import { actorOf, humansPlaying } from '../../../logic/games/risk/board';
import { aboutTerritory, promptOf } from '../../../logic/games/risk/commentary';
import { awaitsViewer } from '../../../logic/games/risk/selection';
import type { Risk } from '../../../logic/games/risk/types';
import { t } from '../../../platform/language';
import { TurnLine } from '../../cards/turn';
import type { PlayControls } from '../../table/play-controls';
import type { PaceControls } from './controls';
import { Decision } from './decision';
import { Emblem } from './emblem';
import { PaceButtons, SPEEDS } from './pace-buttons';

/** Who must do what now, beside the buttons that do it. */
export function ActionBar({
  controls,
  pace,
}: {
  readonly controls: PlayControls<Risk>;
  readonly pace: PaceControls;
}): VNode {
  const { view, seats } = controls.shown.value;
  const { inspected } = controls.selection.value;
  const { headline, detail } = promptOf(view, seats, controls.selection.value);
  const hasSeat = humansPlaying(view).some((seat) => seats[seat].isMine);
  const featured = actorOf(view);
  const about = inspected === null ? null : aboutTerritory(view, seats, inspected);
  return (
    <section class="card action-bar">
      <TurnLine
        icon={featured !== null && <Emblem seat={featured} size={34} />}
        headline={headline}
        detail={about ?? detail}
        refusal={controls.refusal.value}
      />
      <div class="actions">
        {awaitsViewer(view) && <Decision key={view.phase.name} controls={controls} pace={pace} />}
        {!awaitsViewer(view) && (
          <>
            <PaceButtons pace={pace} speeds={SPEEDS} />
            <button
              type="button"
              class="button"
              aria-pressed={pace.skipping.value}
              onClick={() => pace.skip(pace.skipping.value ? 0 : Infinity)}
            >
              <SkipForward size={18} /> {hasSeat ? t('Skip to my turn') : t('Skip to the end')}
            </button>
          </>
        )}
      </div>
    </section>
  );
}
