import { SkipForward } from 'lucide-preact';
import type { VNode } from 'preact';
import { actorOf, humansPlaying } from '../../../logic/games/risk/board';
import { aboutTerritory, promptOf } from '../../../logic/games/risk/commentary';
import { awaitsHuman } from '../../../logic/games/risk/controls';
import { t } from '../../../platform/language';
import { TurnLine } from '../../cards/turn';
import type { RiskControls } from './controls';
import { Decision } from './decision';
import { Emblem } from './emblem';
import { PaceButtons, SPEEDS } from './pace-buttons';

/** Who must do what now, beside the buttons that do it. */
export function ActionBar({ controls }: { readonly controls: RiskControls }): VNode {
  const { view, save } = controls.shown.value;
  const inspected = controls.inspected.value;
  const { headline, detail } = promptOf(view, save.seats, controls.selection.value);
  const hasHuman = humansPlaying(view).length > 0;
  const featured = actorOf(view);
  const about = inspected === null ? null : aboutTerritory(view, save.seats, inspected);
  return (
    <section class="card action-bar">
      <TurnLine
        icon={featured !== null && <Emblem seat={featured} size={34} />}
        headline={headline}
        detail={about ?? detail}
        refusal={controls.refusal.value}
      />
      <div class="actions">
        {awaitsHuman(view) && <Decision key={view.phase.name} controls={controls} />}
        {!awaitsHuman(view) && (
          <>
            <PaceButtons pace={controls.pace} speeds={SPEEDS} />
            <button
              type="button"
              class="button"
              aria-pressed={controls.pace.skipping.value}
              onClick={() => controls.toggleSkip()}
            >
              <SkipForward size={18} /> {hasHuman ? t('Skip to my turn') : t('Skip to the end')}
            </button>
          </>
        )}
      </div>
    </section>
  );
}
