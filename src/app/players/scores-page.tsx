import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { ranking, type Tally } from '../../logic/players/tally';
import { recount } from '../../platform/players/ledger';
import { accounts, me } from '../../platform/players/roster';
import { Segments } from '../../ui/fields';
import { CardPage } from '../../ui/players/card-page';
import { Scores } from '../../ui/players/scores';
import { SCORED } from '../catalogue';
import { useStored } from '../loading';

const OVERALL = '';

export function Page(): VNode {
  // Counting afresh also mends the running totals, should an older version in another tab have bypassed them.
  const tally = useStored<Tally>(recount);
  const game = useSignal(OVERALL);
  return (
    <CardPage title="High scores" isWide>
      <Segments
        label="Game"
        choices={[[OVERALL, 'Overall'], ...SCORED]}
        value={game.value}
        onChange={(id) => (game.value = id)}
      />
      {tally?.ok === false && (
        <p class="fault" role="alert">
          {tally.reason}
        </p>
      )}
      {tally?.ok && (
        <Scores lines={ranking(tally.value, accounts.value, game.value || null)} me={me.value?.id ?? null} />
      )}
    </CardPage>
  );
}
