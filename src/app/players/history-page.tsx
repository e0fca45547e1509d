import { Download } from 'lucide-preact';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import * as v from 'valibot';
import { filtered, type Filter } from '../../logic/players/history';
import type { GameResult } from '../../logic/players/result';
import { statisticsOf } from '../../logic/players/statistics';
import { ranking, tallied } from '../../logic/players/tally';
import type { Route } from '../../platform/navigation';
import { readAgain } from '../../platform/storage/changes';
import { readResults } from '../../platform/players/ledger';
import { accounts } from '../../platform/players/roster';
import { FaultLine } from '../../ui/forms/fault';
import { Segments } from '../../ui/forms/fields';
import { usePlace } from '../../ui/shell/place';
import { CardPage } from '../../ui/players/card-page';
import { UnreadableResults } from '../../ui/players/damage';
import { Filters, GameList } from '../../ui/players/history';
import { StatisticsList } from '../../ui/players/statistics';
import { SCORED, titleOf } from '../games/catalogue';
import { useStored } from '../shared/loading';
import { exportCsv, exportJson } from './history-files';
import { ReplayPage } from './replay-page';

const VIEWS = [
  ['games', 'Games'],
  ['statistics', 'Statistics'],
] as const;

const viewSchema = v.picklist(['games', 'statistics']);
const filterSchema = v.object({
  who: v.nullable(v.string()),
  game: v.nullable(v.string()),
  verdict: v.nullable(v.picklist(['won', 'drawn', 'lost'])),
});

export function Page({ query }: Pick<Route, 'query'>): VNode {
  return query['replay'] === undefined ? <History /> : <ReplayPage id={query['replay']} />;
}

function History(): VNode {
  const read = useStored(readResults);
  return (
    <CardPage title="History" isWide>
      {read?.ok === false && <FaultLine text={read.reason} retry={readAgain} />}
      {read?.ok && <UnreadableResults records={read.value.unreadable} />}
      {read?.ok && <Records results={read.value.results} />}
    </CardPage>
  );
}

function Records({ results }: { readonly results: readonly GameResult[] }): VNode {
  const filter = usePlace<Filter>('filter', filterSchema, { who: null, game: null, verdict: null });
  const view = usePlace('view', viewSchema, 'games');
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
        <GameList results={shown} accounts={accounts.value} titleOf={titleOf}>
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
