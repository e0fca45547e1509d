import { Download, Link, Trash2 } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import * as v from 'valibot';
import type { Results } from '../../../../logic/games/risk/tournament/results';
import { standingsOf, type Tally } from '../../../../logic/games/risk/tournament/standings';
import { wholeNumber } from '../../../../logic/schema';
import { counted, listed } from '../../../../logic/text/words';
import { Select, Stepper } from '../../../forms/fields';
import { showLink } from '../../../dialogs/link-dialog';
import { usePlace } from '../../../shell/place';
import { ReturnButton } from '../../../shell/return-button';
import { Emblem } from '../emblem';
import { Rates } from './rates';
import { ResultsGrid } from './results-grid';
import { houseOf, mapsOf, namesOf } from './wording';

const MOST_COLUMNS = 20;
const PLACES = ['First', 'Second', 'Third', 'Fourth', 'Fifth', 'Sixth'];

interface ReportProps extends Record<'exportCsv' | 'exportFile' | 'carryOn' | 'remove', () => void> {
  readonly results: Results;
  /** Null if a map is the user's own. */
  readonly link: string | null;
  readonly replay: (index: number) => void;
}

export function ReportPage({
  results,
  link,
  replay,
  exportCsv,
  exportFile,
  carryOn,
  remove,
}: ReportProps): VNode {
  const { settings, done, total } = results;
  const { overall, byMap, bySeat } = standingsOf(results);
  const names = namesOf(settings);
  const hasGrid = settings.games <= MOST_COLUMNS;
  const cellsOf = ({ wins, draws, games }: Tally): [number, number][] =>
    [...wins, draws].map((count) => [count, games]);
  const facts = {
    Maps: mapsOf(settings),
    Players: listed(names),
    Games: `${settings.games.toLocaleString('en-GB')} on each map`,
    'Turn limit': counted(settings.turns, 'round'),
    Seed: settings.seed,
    'House rules': houseOf(settings),
  };
  return (
    <main class="page report">
      <article class="card stack">
        <div role="status">
          <h2>
            {results.isComplete
              ? headline(names, overall)
              : `Stopped after ${done} of ${counted(total, 'game')}`}
          </h2>
        </div>
        <dl>
          {Object.entries(facts).flatMap(([term, fact]) => [<dt class="muted">{term}</dt>, <dd>{fact}</dd>])}
        </dl>
        {hasGrid && (
          <Wide>
            <ResultsGrid name="Results" results={results} replay={replay} />
            <p class="muted">Choose a game to see it again.</p>
          </Wide>
        )}
        <ul class="totals" aria-label="Totals">
          {names.map((name, seat) => (
            <li key={seat}>
              <Emblem seat={seat} size={20} /> {name} <b>{overall.wins[seat].toLocaleString('en-GB')}</b>
            </li>
          ))}
          <li>
            Draws <b>{overall.draws.toLocaleString('en-GB')}</b>
          </li>
        </ul>
        {settings.long && (
          <Wide>
            <Rates
              name={hasGrid ? 'Win rates' : 'Results'}
              heading="Map"
              players={names}
              rows={[
                { name: 'All maps', cells: cellsOf(overall) },
                ...(byMap.length > 1 ? byMap : []).map((tally, place) => ({
                  name: settings.maps[place].name,
                  cells: cellsOf(tally),
                })),
              ]}
            />
            <Rates
              name="Win rates by seat"
              heading="Turn order"
              players={names}
              rows={bySeat.map(({ wins, games }, place) => ({
                name: PLACES[place],
                cells: wins.map((won, seat) => [won, games[seat]] as const),
              }))}
            />
            <p class="muted">In brackets: the 95% interval of each rate.</p>
          </Wide>
        )}
        {!hasGrid && <GamePicker results={results} replay={replay} />}
        <div class="row">
          {!results.isComplete && (
            <button type="button" class="button primary" onClick={carryOn}>
              Play the rest
            </button>
          )}
          <button type="button" class="button" onClick={exportCsv}>
            <Download size={18} /> Export CSV
          </button>
          <button type="button" class="button" onClick={exportFile}>
            <Download size={18} /> Export to a file
          </button>
          {link !== null && (
            <button type="button" class="button" onClick={() => showLink('Link to this tournament', link)}>
              <Link size={18} /> Link
            </button>
          )}
          <button type="button" class="button" onClick={remove}>
            <Trash2 size={18} /> Delete
          </button>
        </div>
        {link === null && <p class="muted">A link cannot carry your own maps, but the file does.</p>}
      </article>
    </main>
  );
}

function headline(names: readonly string[], { wins }: Tally): string {
  const most = Math.max(...wins);
  const leaders = names.filter((_, seat) => wins[seat] === most);
  if (most === 0) return 'Every game was drawn';
  return leaders.length > 1 ? `${listed(leaders)} share the tournament` : `${leaders[0]} wins the tournament`;
}

function Wide({ children }: { readonly children: ComponentChildren }): VNode {
  return (
    <div class="wide stack" tabIndex={0}>
      {children}
    </div>
  );
}

function GamePicker({ results: { settings }, replay }: Pick<ReportProps, 'results' | 'replay'>): VNode {
  const place = usePlace('map', v.picklist(settings.maps.map((_, index) => String(index))), '0');
  const game = usePlace('game', wholeNumber(1, settings.games), 1);
  return (
    <div class="row">
      <Select
        label="Map"
        choices={settings.maps.map(({ name }, index) => [String(index), name] as const)}
        value={place.value}
        onChange={(chosen) => (place.value = chosen)}
      />
      <Stepper
        label="Game"
        min={1}
        max={settings.games}
        value={game.value}
        onChange={(chosen) => (game.value = chosen)}
      />
      <ReturnButton
        name="picked game"
        onClick={() => replay(Number(place.value) * settings.games + game.value - 1)}
      >
        Replay it
      </ReturnButton>
    </div>
  );
}
