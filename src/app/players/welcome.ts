import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { isBackupDue } from '../../logic/players/reminder';
import { ranking, type Tally } from '../../logic/players/tally';
import { lastReminded, putOffReminder, readStake } from '../../platform/backup-reminder';
import { readAgain } from '../../platform/storage/changes';
import { pickFile } from '../../platform/files';
import { isEvictable } from '../../platform/install';
import { route } from '../../platform/navigation';
import { readTally } from '../../platform/players/ledger';
import { accounts, me } from '../../platform/players/roster';
import type { Records } from '../../platform/storage/storage';
import { dismiss, notify, offerRetry } from '../../ui/shell/notices';
import type { BackupReport } from '../../ui/players/backup-section';
import type { WelcomeProps } from '../../ui/players/welcome';
import { reportMissingPart, useStored } from '../shared/loading';
import type * as Backup from './backup';

const [TOPIC, UNREAD] = ['menu', 'menu-unread'];

/** What the menu says of the players. */
export function useWelcome(): WelcomeProps {
  const read = useStored(readStanding);
  const reminded = useSignal(lastReminded());
  // News on the menu outlasts its own refresh, but does not follow the player into a game.
  useEffect(() => () => (route.peek().path === '' ? undefined : dismiss(TOPIC)), []);
  const fault = read?.ok === false ? read.reason : null;
  useEffect(() => {
    if (fault !== null) offerRetry(UNREAD, `Players and games could not be read. ${fault}`, readAgain);
    return () => dismiss(UNREAD);
  }, [read, fault]);
  const { tally = [], isEmpty = false, stake = 0 } = read?.ok ? read.value : {};
  const afterwards = (): void => void (reminded.value = lastReminded());
  const reminder = {
    isBackupDue: isBackupDue(stake, reminded.value, Date.now()),
    isEvictable: isEvictable(),
    backUp: () => void withBackup('Making the backup…', ({ backUp }) => backUp()).then(afterwards),
    putOff: () => void putOffReminder().then(afterwards),
  };
  const restoreFrom = (file: File): void =>
    void withBackup('Restoring…', ({ restore }) => restore(file)).then(afterwards);
  return {
    me: me.value,
    lines: read?.ok ? ranking(tally, accounts.value, null) : null,
    restore: isEmpty ? () => pickFile(restoreFrom) : null,
    reminder: reminder.isBackupDue || (reminder.isEvictable && reminded.value === null) ? reminder : null,
  };
}

async function readStanding(records: Records): Promise<{ tally: Tally; isEmpty: boolean; stake: number }> {
  const tally = await readTally(records);
  return {
    tally,
    isEmpty: tally.length === 0 && (await records.keysUnder('')).every((key) => key === 'settings'),
    stake: await readStake(records),
  };
}

async function withBackup(
  doing: string,
  work: (backup: typeof Backup) => Promise<BackupReport>,
): Promise<void> {
  const backup = await import('./backup').catch(() => reportMissingPart(TOPIC, 'The backup'));
  if (!backup) return;
  notify(TOPIC, { text: doing, tone: 'news' });
  const { outcome, text } = await work(backup);
  if (outcome === 'failed') offerRetry(TOPIC, text, () => void withBackup(doing, work));
  else notify(TOPIC, { text, tone: outcome === 'done' ? 'news' : 'trouble' });
}
