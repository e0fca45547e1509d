import { SkipForward } from 'lucide-preact';
import type { VNode } from 'preact';
import { actorOf, humansPlaying } from '../../../logic/games/risk/board';
import { promptOf, surroundings, territoryLabel } from '../../../logic/games/risk/commentary';
import { awaitsHuman } from '../../../logic/games/risk/controls';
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
  const about =
    inspected === null
      ? null
      : `${territoryLabel(view, save.seats, inspected)}. ${surroundings(view, inspected)}`;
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
              <SkipForward size={18} /> {hasHuman ? 'Skip to my turn' : 'Skip to the end'}
            </button>
          </>
        )}
      </div>
    </section>
  );
}
