import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { ranking, type Tally } from '../../logic/players/tally';
import { readAgain } from '../../platform/storage/changes';
import { readResults, recount } from '../../platform/players/ledger';
import { accounts, me } from '../../platform/players/roster';
import type { Records } from '../../platform/storage/storage';
import { FaultLine } from '../../ui/forms/fault';
import { Segments } from '../../ui/forms/fields';
import { CardPage } from '../../ui/players/card-page';
import { UnreadableResults } from '../../ui/players/damage';
import { Scores } from '../../ui/players/scores';
import { SCORED } from '../games/catalogue';
import { useStored } from '../shared/loading';

const OVERALL = '';

export function Page(): VNode {
  const read = useStored(readScores);
  const game = useSignal(OVERALL);
  return (
    <CardPage title="High scores" isWide>
      <Segments
        label="Game"
        choices={[[OVERALL, 'Overall'], ...SCORED]}
        value={game.value}
        onChange={(id) => (game.value = id)}
      />
      {read?.ok === false && <FaultLine text={read.reason} retry={readAgain} />}
      {read?.ok && <UnreadableResults records={read.value.unreadable} />}
      {read?.ok && (
        <Scores
          lines={ranking(read.value.tally, accounts.value, game.value || null)}
          me={me.value?.id ?? null}
        />
      )}
    </CardPage>
  );
}

// Counting afresh also mends the running totals, should an older version in another tab have bypassed them.
async function readScores(records: Records): Promise<{ tally: Tally; unreadable: unknown[] }> {
  const { results, unreadable } = await readResults(records);
  return { tally: await recount(records, results), unreadable };
}
