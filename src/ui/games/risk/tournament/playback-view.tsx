import { SkipForward } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { SEAT_STYLES } from '../../../../logic/games/risk/colours';
import { territoryLabel } from '../../../../logic/games/risk/territory-words';
import { holdingsOf } from '../../../../logic/games/risk/event-log';
import { mapName } from '../../../../logic/games/risk/map/names';
import { armyCount, narrate } from '../../../../logic/games/risk/narration';
import type { Results } from '../../../../logic/games/risk/tournament/results';
import { namesOf, playersOf } from '../../../../logic/games/risk/tournament/settings';
import { standingsOf } from '../../../../logic/games/risk/tournament/standings';
import { playerName } from '../../../../logic/match/players';
import { listOf, msg, verbatim } from '../../../../logic/text/message';
import { t } from '../../../../platform/language';
import { TurnLine } from '../../../cards/turn';
import { LineChart } from '../../../review/line-chart';
import { Emblem } from '../emblem';
import { MapFrame } from '../map-frame';
import { PaceButtons, ROUND_A_FRAME, SPEEDS } from '../pace-buttons';
import { Share } from '../share';
import type { PlaybackControls, PlaybackFrame } from './controls';
import { ResultsGrid } from './results-grid';
import { verdict } from './wording';

interface PlaybackViewProps {
  readonly playback: PlaybackControls;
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
  readonly frame: PlaybackFrame;
}

/** One of a tournament's games on the map, live or replayed. */
export function PlaybackView({ playback, results, done, skip, back, children }: PlaybackViewProps): VNode {
  const frame = playback.frame.value;
  const seats = playersOf(results.settings);
  // The results fill in place, and `done` says when.
  const { wins } = useMemo(() => standingsOf(results).overall, [results, done]);
  return (
    <main class="risk-table">
      <MapFrame zoom={(magnification) => playback.zoom(magnification)}>{children}</MapFrame>
      <section class="card action-bar">
        {frame ? (
          <Status results={results} frame={frame} />
        ) : (
          <TurnLine icon={null} headline={msg('Dealing…')} detail={verbatim('')} refusal={null} />
        )}
        <div class="actions">
          <PaceButtons pace={playback.pace} speeds={[...SPEEDS, ROUND_A_FRAME]} />
          <button type="button" class="button" onClick={skip ?? back}>
            {skip && <SkipForward size={18} />} {skip ? t('Skip to results') : t('Back to the report')}
          </button>
        </div>
      </section>
      {frame && (
        <div class="views" role="group" aria-label={t('Standings and results')} tabIndex={0}>
          <div class="stack">
            {back && <Ending results={results} frame={frame} seek={(turn) => playback.seek(turn)} />}
            {skip && <Standings results={results} frame={frame} wins={wins} />}
            <ShareChart results={results} frame={frame} />
          </div>
          {skip && (
            <div class="card">
              <ResultsGrid name={t('Games so far')} results={results} playing={frame.index} />
            </div>
          )}
          <ul class="unseen" aria-label={t('Territories')}>
            {frame.state.owners.map((_, territory) => (
              <li key={territory}>{t(territoryLabel(frame.state, seats, territory))}</li>
            ))}
          </ul>
        </div>
      )}
    </main>
  );
}

function Status({ results: { settings }, frame }: ViewProps): VNode {
  const { index, state, events, isOver, row } = frame;
  const seats = playersOf(settings);
  const featured = isOver ? row.winner : state.turn;
  const game = msg('{map}, game {number, number}', {
    map: mapName(state.map),
    number: (index % settings.games) + 1,
  });
  const round = msg('round {round, number} of {limit, number}', {
    round: state.round,
    limit: settings.turns,
  });
  const news =
    events.length > 0
      ? narrate(events.slice(-1), seats, state)
      : msg('{name} is to move.', { name: playerName(seats[state.turn]) });
  return (
    <TurnLine
      icon={featured !== null && <Emblem colour={featured} size={34} />}
      headline={isOver ? verdict(settings, row) : listOf([game, round], 'dots')}
      detail={isOver ? game : news}
      refusal={null}
    />
  );
}

function Standings({
  results,
  frame: { state },
  wins,
}: ViewProps & { readonly wins: readonly number[] }): VNode {
  const { territories, armies } = holdingsOf(state);
  const names = namesOf(results.settings);
  return (
    <section class="card domination" aria-label={t('Standings')}>
      <h2 class="eyebrow">{t('Standings')}</h2>
      <ul>
        {[...names.keys()]
          .toSorted((a, b) => wins[b] - wins[a])
          .map((seat) => (
            <Share
              key={seat}
              colour={seat}
              name={names[seat]}
              share={territories[seat] / state.owners.length}
              note={listOf(
                [
                  msg('{wins, plural, one {# win} other {# wins}}', { wins: wins[seat] }),
                  territories[seat] > 0 ? armyCount(armies[seat]) : msg('out of this game'),
                ],
                'dots',
              )}
            />
          ))}
      </ul>
    </section>
  );
}

function Ending({
  results: { settings },
  frame,
  seek,
}: ViewProps & { readonly seek: (turn: number) => void }): VNode {
  const { replay, row, turn, state } = frame;
  const last = replay.turns.length - 1;
  return (
    <section class="card domination stack" aria-label={t('This game')}>
      <label class="field">
        <span class="eyebrow">{t('Player turn {turn, number} of {last, number}', { turn, last })}</span>
        <input
          type="range"
          aria-label={t('Turn')}
          min={0}
          max={last}
          value={turn}
          onInput={(event) => seek(event.currentTarget.valueAsNumber)}
        />
      </label>
      <h2 class="eyebrow">{t('{verdict}. Final shares', { verdict: verdict(settings, row) })}</h2>
      <ul>
        {namesOf(settings).map((name, seat) => (
          <Share key={seat} colour={seat} name={name} share={row.territories[seat] / state.owners.length} />
        ))}
      </ul>
    </section>
  );
}

function ShareChart({ results, frame: { replay, turn, state } }: ViewProps): VNode {
  const names = namesOf(results.settings);
  const series = names.map((_, seat) => ({
    colour: SEAT_STYLES[seat].badge,
    marker: SEAT_STYLES[seat].shape,
    values: replay.turns.slice(0, turn + 1).map(({ territories }) => territories[seat] / state.owners.length),
  }));
  const shares = series.map(({ values }, seat) =>
    msg('{name} {share, number, percent}', { name: names[seat], share: values[turn] }),
  );
  return (
    <section class="card" aria-label={t('Share of the map over time')}>
      <h2 class="eyebrow">{t('Share of the map')}</h2>
      <LineChart
        description={t('Now: {shares}', { shares: listOf(shares, 'commas') })}
        series={series}
        top={1}
        ends={[
          t('Start', undefined, 'beginning'),
          t('Round {round, number}', { round: Math.min(state.round, results.settings.turns) }),
        ]}
        format={(share) => t('{share, number, percent}', { share })}
      />
    </section>
  );
}
