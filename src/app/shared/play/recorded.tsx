import type { VNode } from 'preact';
import { useCallback } from 'preact/hooks';
import type { GameTypes } from '../../../logic/match/rules';
import type { Save } from '../../../logic/match/save';
import { recordedLine } from '../../../logic/players/history';
import { readTally, resultFor } from '../../../platform/players/ledger';
import { accounts } from '../../../platform/players/roster';
import { slotOf, writeReports } from '../../../platform/storage/saves';
import { store } from '../../../platform/storage/storage';
import { RecordedLine } from '../../../ui/players/recorded-line';
import { useLoaded } from '../loading';
import type { Session } from './session';

/** Says what a finished game earned, once the store really has it. */
export function Recorded<G extends GameTypes>({ session }: { readonly session: Session<G> }): VNode {
  const { save } = session.shown.value;
  const status = writeReports.value[save.game]?.status;
  // A write that failed may go through later, and then the store is asked again.
  const text = useLoaded(
    useCallback(() => (status === 'failed' ? Promise.resolve('') : confirm(save)), [save, status]),
  );
  return <RecordedLine text={text} />;
}

/** Empty if the game is not recorded. */
async function confirm(save: Save): Promise<string> {
  if (!(await slotOf(save.game, save.owner).flush())) return '';
  return store
    .atomically(async (records) => {
      const result = await resultFor(records, save);
      return result ? recordedLine(result, save, await readTally(records), accounts.peek()) : '';
    })
    .catch(() => '');
}
