import type { VNode } from 'preact';
import { useCallback } from 'preact/hooks';
import type { GameTypes } from '../../../logic/match/rules';
import type { Save } from '../../../logic/match/save';
import { recordedLine } from '../../../logic/players/history';
import { ranking } from '../../../logic/players/totals';
import type { Message } from '../../../logic/text/message';
import { t } from '../../../platform/language';
import { readTotals, resultFor } from '../../../platform/players/results';
import { accounts } from '../../../platform/players/current-player';
import { slotOf, writeReports } from '../../../platform/storage/saves';
import { store } from '../../../platform/storage/storage';
import { EndButtons } from '../../../ui/cards/ending';
import { RecordedLine } from '../../../ui/players/recorded-line';
import { useLoaded } from '../loading';
import type { Lobby } from '../lobby/lobby';
import type { Session } from './session';

interface EndingProps<G extends GameTypes> {
  readonly session: Session<G>;
  readonly lobby: Lobby<G>;
  readonly rematch: () => void;
  /** What a rematch is called, in a game with no opponent. */
  readonly again?: string;
}

/** What a finished game earned, and where to go from it. */
export function Ending<G extends GameTypes>({ session, lobby, ...own }: EndingProps<G>): VNode {
  return (
    <>
      <Recorded save={session.shown.value.save} />
      <EndButtons {...own} review={() => lobby.review(session.save)} newGame={() => void lobby.setUp()} />
    </>
  );
}

/** Says what a finished game earned, once the store really has it. */
function Recorded({ save }: { readonly save: Save }): VNode {
  const status = writeReports.value[save.game]?.status;
  const read = async (): Promise<Message | false> =>
    status !== 'failed' && readRecorded(save).catch(() => false);
  // A write that failed may go through later, and then the store is asked again.
  return <RecordedLine text={useLoaded(useCallback(read, [save, status]))} />;
}

/** False if the game is not recorded. */
async function readRecorded(save: Save): Promise<Message | false> {
  if (!(await slotOf(save.game, save.owner).flush())) return false;
  return store.atomically(async (records) => {
    const result = await resultFor(records, save);
    const highScores = ranking(await readTotals(records), accounts.peek(), null, t);
    return result !== null && recordedLine(result, save, highScores, accounts.peek());
  });
}
