import { ScrollText } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Frame } from '../../../logic/match/presenter';
import type { Chronicle, Passage, Stage } from '../../../logic/games/risk/chronicle';
import { condensed, describe } from '../../../logic/games/risk/narration';
import { startingArmies } from '../../../logic/games/risk/start-up';
import type { Risk } from '../../../logic/games/risk/types';
import { showDialog } from '../../dialogs/dialogs';
import { Emblem } from './emblem';

const STAGE_NAMES: Readonly<Record<Stage, string>> = {
  deploy: 'Start-up',
  reinforce: 'Reinforce',
  attack: 'Attack',
  fortify: 'Fortify',
};
const TURN: readonly Stage[] = ['reinforce', 'attack', 'fortify'];
const MOST_LINES = 150;

interface PhaseViewProps {
  readonly frame: Frame<Risk>;
  readonly chronicle: Chronicle;
}

/** The phase, its player, and what has happened in it. */
export function PhaseView({ frame, chronicle }: PhaseViewProps): VNode {
  const { view, save } = frame;
  const { current, passages } = chronicle;
  const lines = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => lines.current?.scrollTo(0, 0), [frame]);
  const limit = view.house.roundLimit === null ? '' : ` of ${view.house.roundLimit}`;
  // A phase can end by itself, so what led to an empty one stays on show.
  const earlier = current.events.length < 2 ? passages.at(-2) : undefined;
  return (
    <section class="card phase-view" aria-label="Phase">
      <div class="card-head">
        <Emblem seat={view.turn} size={22} />
        <h2>{save.seats[view.turn].name}</h2>
        <span class="muted">{view.round > 0 && `Round ${view.round}${limit}`}</span>
      </div>
      <ol class="stages">
        {(current.stage === 'deploy' ? [current.stage] : TURN).map((stage) => (
          <li key={stage} aria-current={stage === current.stage ? 'step' : undefined}>
            {STAGE_NAMES[stage]}
          </li>
        ))}
      </ol>
      <div ref={lines} class="happenings" role="group" aria-label="What has happened" tabIndex={0}>
        <div>
          <div class="muted">{earlier && <Lines passage={earlier} frame={frame} />}</div>
          {current.stage === 'deploy' && (
            <p>
              The territories were dealt. Each player has{' '}
              {startingArmies(view.roles.length, view.owners.length)} armies, counting one on each territory.
            </p>
          )}
          <Lines passage={current} frame={frame} />
        </div>
      </div>
    </section>
  );
}

export function TurnsButton({ frame, chronicle }: PhaseViewProps): VNode {
  const show = (): void => {
    // The game plays on behind the dialog, so it shows a copy.
    const passages = structuredClone(chronicle.passages).filter(({ events }) => events.length > 0);
    void showDialog('Recent turns', () => [
      passages.length === 0 && <p>Nothing has happened yet.</p>,
      ...passages.toReversed().map((passage) => (
        <section class="passage">
          <h3 class="eyebrow">
            {passage.round > 0 && `Round ${passage.round} · ${frame.save.seats[passage.seat].name} · `}
            {STAGE_NAMES[passage.stage]}
          </h3>
          <Lines passage={passage} frame={frame} />
        </section>
      )),
    ]);
  };
  return (
    <button type="button" class="button" onClick={show}>
      <ScrollText size={18} /> Turns
    </button>
  );
}

function Lines({ passage, frame }: { readonly passage: Passage; readonly frame: Frame<Risk> }): VNode {
  return (
    <>
      {condensed(passage.events)
        .slice(-MOST_LINES)
        .map((event, line) => (
          <p key={line}>{describe(event, frame.save.seats, frame.view)}</p>
        ))}
    </>
  );
}
