import { SkipForward } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { censusOf } from '../../../../logic/games/risk/chronicle';
import { territoryLabel } from '../../../../logic/games/risk/commentary';
import { LIVERIES } from '../../../../logic/games/risk/livery';
import { narrate, troops } from '../../../../logic/games/risk/narration';
import type { Results } from '../../../../logic/games/risk/tournament/results';
import { entrantsOf } from '../../../../logic/games/risk/tournament/settings';
import { standingsOf } from '../../../../logic/games/risk/tournament/standings';
import { counted } from '../../../../logic/text/words';
import { TurnLine } from '../../../cards/turn';
import { LineChart } from '../../../review/line-chart';
import { Emblem } from '../emblem';
import { PaceButtons, ROUND_A_FRAME, SPEEDS } from '../pace-buttons';
import { Sea } from '../sea';
import { Share } from '../share';
import type { ScreeningControls, Showing } from './controls';
import { ResultsGrid } from './results-grid';
import { namesOf, verdict } from './wording';

interface TheatreProps {
  readonly screening: ScreeningControls;
  readonly results: Results;
  /** How many of the results are in. */
  readonly done: number;
  /** For a game that is being watched live. */
  readonly skip?: () => void;
  /** For a replay, which has a scrubber. */
  readonly back?: () => void;
  /** The stage. */
  readonly children: ComponentChildren;
}

interface ViewProps {
  readonly results: Results;
  readonly showing: Showing;
}

/** One of a tournament's games on the map, live or replayed. */
export function Theatre({ screening, results, done, skip, back, children }: TheatreProps): VNode {
  const showing = screening.showing.value;
  // The results fill in place, and `done` says when.
  const { wins } = useMemo(() => standingsOf(results).overall, [results, done]);
  return (
    <main class="risk-table">
      <Sea zoom={(magnification) => screening.zoom(magnification)}>{children}</Sea>
      <section class="card action-bar">
        {showing ? (
          <Status results={results} showing={showing} />
        ) : (
          <TurnLine icon={null} headline="Dealing…" detail="" refusal={null} />
        )}
        <div class="actions">
          <PaceButtons pace={screening.pace} speeds={[...SPEEDS, ROUND_A_FRAME]} />
          <button type="button" class="button" onClick={skip ?? back}>
            {skip && <SkipForward size={18} />} {skip ? 'Skip to results' : 'Back to the report'}
          </button>
        </div>
      </section>
      {showing && (
        <div class="views" role="group" aria-label="Standings and results" tabIndex={0}>
          <div class="stack">
            {back && <Ending results={results} showing={showing} seek={(turn) => screening.seek(turn)} />}
            {skip && <Standings results={results} showing={showing} wins={wins} />}
            <ShareChart results={results} showing={showing} />
          </div>
          {skip && (
            <div class="card">
              <ResultsGrid name="Games so far" results={results} playing={showing.index} />
            </div>
          )}
          <ul class="unseen" aria-label="Territories">
            {showing.state.owners.map((_, territory) => (
              <li key={territory}>
                {territoryLabel(showing.state, entrantsOf(results.settings), territory)}
              </li>
            ))}
          </ul>
        </div>
      )}
    </main>
  );
}

function Status({ results: { settings }, showing }: ViewProps): VNode {
  const { index, state, events, isOver, reel } = showing;
  const { row } = reel.recording;
  const seats = entrantsOf(settings);
  const featured = isOver ? row.winner : state.turn;
  const where = `${state.map.name}, game ${(index % settings.games) + 1}`;
  return (
    <TurnLine
      icon={featured !== null && <Emblem seat={featured} size={34} />}
      headline={isOver ? verdict(settings, row) : `${where} · round ${state.round} of ${settings.turns}`}
      detail={
        isOver ? where : narrate(events.slice(-1), seats, state) || `${seats[state.turn].name} is to move.`
      }
      refusal={null}
    />
  );
}

function Standings({
  results,
  showing: { state },
  wins,
}: ViewProps & { readonly wins: readonly number[] }): VNode {
  const { territories, armies } = censusOf(state);
  const names = namesOf(results.settings);
  return (
    <section class="card domination" aria-label="Standings">
      <h2 class="eyebrow">Standings</h2>
      <ul>
        {[...names.keys()]
          .toSorted((a, b) => wins[b] - wins[a])
          .map((seat) => (
            <Share
              key={seat}
              seat={seat}
              name={names[seat]}
              share={territories[seat] / state.owners.length}
              note={`${counted(wins[seat], 'win')} · ${territories[seat] > 0 ? troops(armies[seat]) : 'out of this game'}`}
            />
          ))}
      </ul>
    </section>
  );
}

function Ending({
  results: { settings },
  showing,
  seek,
}: ViewProps & { readonly seek: (turn: number) => void }): VNode {
  const { reel, turn, state } = showing;
  const { row } = reel.recording;
  return (
    <section class="card domination stack" aria-label="This game">
      <label class="field">
        <span class="eyebrow">
          Player turn {turn} of {reel.stills.length - 1}
        </span>
        <input
          type="range"
          aria-label="Turn"
          min={0}
          max={reel.stills.length - 1}
          value={turn}
          onInput={(event) => seek(event.currentTarget.valueAsNumber)}
        />
      </label>
      <h2 class="eyebrow">{verdict(settings, row)}. Final shares</h2>
      <ul>
        {namesOf(settings).map((name, seat) => (
          <Share key={seat} seat={seat} name={name} share={row.territories[seat] / state.owners.length} />
        ))}
      </ul>
    </section>
  );
}

function ShareChart({ results, showing: { reel, turn, state } }: ViewProps): VNode {
  const names = namesOf(results.settings);
  const series = names.map((_, seat) => ({
    colour: LIVERIES[seat].badge,
    marker: LIVERIES[seat].shape,
    values: reel.stills
      .slice(0, turn + 1)
      .map(({ territories }) => (100 * territories[seat]) / state.owners.length),
  }));
  const told = series.map(({ values }, seat) => `${names[seat]} ${Math.round(values[turn])}%`).join(', ');
  return (
    <section class="card" aria-label="Share of the map over time">
      <h2 class="eyebrow">Share of the map</h2>
      <LineChart
        description={`Now: ${told}`}
        series={series}
        top={100}
        ends={['Start', `Round ${Math.min(state.round, results.settings.turns)}`]}
        format={(share) => `${share}%`}
      />
    </section>
  );
}
