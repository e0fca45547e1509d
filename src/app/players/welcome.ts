import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { isBackupDue } from '../../logic/players/reminder';
import { ranking, type RunningTotals } from '../../logic/players/totals';
import { msg, sentences, type Message } from '../../logic/text/message';
import { lastReminded, putOffReminder, readStake } from '../../platform/backup-reminder';
import { pickFile } from '../../platform/files';
import { isEvictable } from '../../platform/install';
import { t } from '../../platform/language';
import { route } from '../../platform/navigation';
import { accounts, me } from '../../platform/players/current-player';
import { readTotals } from '../../platform/players/results';
import { readAgain } from '../../platform/storage/changes';
import type { Records } from '../../platform/storage/storage';
import type { BackupReport } from '../../ui/players/backup-section';
import type { WelcomeProps } from '../../ui/players/welcome';
import { dismiss, notify, offerRetry } from '../../ui/shell/notices';
import { reportMissingPart, useStored } from '../shared/loading';
import type * as Backup from './backup';

type Overview = { totals: RunningTotals; isEmpty: boolean; stake: number };
type BackupWork = (backup: typeof Backup) => Promise<BackupReport>;

const TOPIC = 'menu';
const UNREAD = 'menu-unread';

/** What the menu says of the players. */
export function useWelcome(): WelcomeProps {
  const read = useStored(readOverview);
  const reminded = useSignal(lastReminded());
  // News on the menu outlasts its own refresh, but does not follow the player into a game.
  useEffect(() => () => (route.peek().path === '' ? undefined : dismiss(TOPIC)), []);
  useEffect(() => {
    if (read?.ok === false)
      offerRetry(UNREAD, sentences(msg('Players and games could not be read.'), read.reason), readAgain);
    return () => dismiss(UNREAD);
  }, [read]);
  const { totals = [], isEmpty = false, stake = 0 } = read?.ok ? read.value : {};
  const afterwards = (): void => void (reminded.value = lastReminded());
  const reminder = {
    isBackupDue: isBackupDue(stake, reminded.value, Date.now()),
    isEvictable: isEvictable(),
    backUp: () => void withBackup(msg('Making the backup…'), ({ backUp }) => backUp()).then(afterwards),
    putOff: () => void putOffReminder().then(afterwards),
  };
  const restoreFrom = (file: File): void =>
    void withBackup(msg('Restoring…'), ({ restore }) => restore(file)).then(afterwards);
  return {
    me: me.value,
    lines: read?.ok ? ranking(totals, accounts.value, null, t) : null,
    restore: isEmpty ? () => pickFile(restoreFrom) : null,
    reminder: reminder.isBackupDue || (reminder.isEvictable && reminded.value === null) ? reminder : null,
  };
}

async function readOverview(records: Records): Promise<Overview> {
  const totals = await readTotals(records);
  const isEmpty = totals.length === 0 && (await records.keysUnder('')).every((key) => key === 'settings');
  return { totals, isEmpty, stake: await readStake(records) };
}

async function withBackup(doing: Message, work: BackupWork): Promise<void> {
  const backup = await import('./backup').catch(() =>
    reportMissingPart(TOPIC, msg('The backup could not be loaded.')),
  );
  if (!backup) return;
  notify(TOPIC, { text: doing, tone: 'news' });
  const { outcome, text } = await work(backup);
  if (outcome === 'failed') offerRetry(TOPIC, text, () => void withBackup(doing, work));
  else notify(TOPIC, { text, tone: outcome === 'done' ? 'news' : 'trouble' });
}
