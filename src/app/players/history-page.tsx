import { useSignal } from '@preact/signals';
import { Download } from 'lucide-preact';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { filtered, type Filter } from '../../logic/players/history';
import type { GameResult } from '../../logic/players/result';
import { statisticsOf } from '../../logic/players/statistics';
import { ranking, tallied } from '../../logic/players/tally';
import { pushLayer } from '../../platform/navigation';
import { readResults } from '../../platform/players/ledger';
import { accounts } from '../../platform/players/roster';
import { Segments } from '../../ui/fields';
import { CardPage } from '../../ui/players/card-page';
import { Filters, GameList } from '../../ui/players/history';
import { StatisticsList } from '../../ui/players/statistics';
import { SCORED, titleOf } from '../catalogue';
import { useStored } from '../loading';
import { exportCsv, exportJson } from './history-files';
import { ReplayPage } from './replay-page';

const VIEWS = [
  ['games', 'Games'],
  ['statistics', 'Statistics'],
] as const;

export function Page(): VNode {
  const results = useStored(readResults);
  const replaying = useSignal<{ readonly result: GameResult; readonly close: () => void } | null>(null);
  const replay = (result: GameResult): void => {
    if (replaying.value === null)
      replaying.value = { result, close: pushLayer(() => (replaying.value = null)) };
  };
  return (
    <>
      {replaying.value && <ReplayPage {...replaying.value} />}
      {/* It stays in the page, so that its filters and its place are there to come back to. */}
      <CardPage title="History" isWide isCovered={replaying.value !== null}>
        {results?.ok === false && (
          <p class="fault" role="alert">
            {results.reason}
          </p>
        )}
        {results?.ok && <Records results={results.value} replay={replay} />}
      </CardPage>
    </>
  );
}

function Records({
  results,
  replay,
}: {
  readonly results: readonly GameResult[];
  readonly replay: (result: GameResult) => void;
}): VNode {
  const filter = useSignal<Filter>({ who: null, game: null, verdict: null });
  const view = useSignal<'games' | 'statistics'>('games');
  const { who } = filter.value;
  const tally = useMemo(() => tallied([], results), [results]);
  const shown = filtered(results, filter.value);
  if (results.length === 0)
    return <p>No game has been finished yet. Each one will be listed here, to replay.</p>;
  return (
    <>
      <Segments
        label="View"
        choices={VIEWS}
        value={view.value}
        onChange={(chosen) => (view.value = chosen)}
      />
      <Filters
        filter={filter}
        people={ranking(tally, accounts.value, null)}
        games={SCORED}
        hasVerdict={view.value === 'games'}
      />
      {view.value === 'games' ? (
        <GameList
          key={filter.value}
          results={shown}
          accounts={accounts.value}
          titleOf={titleOf}
          replay={replay}
        >
          <button type="button" class="button" onClick={() => exportCsv(shown)}>
            <Download size={18} /> Export CSV
          </button>
          <button type="button" class="button" onClick={() => void exportJson(shown)}>
            <Download size={18} /> Export JSON
          </button>
        </GameList>
      ) : (
        <StatisticsList
          lines={statisticsOf(filtered(results, { ...filter.value, verdict: null })).filter(
            (line) => (who ?? line.who) === line.who,
          )}
          accounts={accounts.value}
          titleOf={titleOf}
        />
      )}
    </>
  );
}
