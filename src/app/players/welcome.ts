import { useEffect } from 'preact/hooks';
import { ranking, type Tally } from '../../logic/players/tally';
import { pickFile } from '../../platform/files';
import { goTo, route } from '../../platform/navigation';
import { readTally } from '../../platform/players/ledger';
import { accounts, me } from '../../platform/players/roster';
import type { Records } from '../../platform/storage';
import { dismiss, notify } from '../../ui/notices';
import type { WelcomeProps } from '../../ui/players/welcome';
import { useStored } from '../loading';

/** What the menu says of the players. */
export function useWelcome(): WelcomeProps {
  const read = useStored(readStanding);
  // The news of a restore outlasts the menu's own refresh, but does not follow the player into a game.
  useEffect(() => () => (route.peek().path === '' ? undefined : dismiss('backup')), []);
  const { tally = [], isEmpty = false } = read?.ok ? read.value : {};
  return {
    me: me.value,
    lines: read && ranking(tally, accounts.value, null),
    restore: isEmpty ? () => pickFile((file) => void restoreFrom(file)) : null,
  };
}

async function readStanding(records: Records): Promise<{ tally: Tally; isEmpty: boolean }> {
  const tally = await readTally(records);
  return {
    tally,
    isEmpty: tally.length === 0 && (await records.keysUnder('')).every((key) => key === 'settings'),
  };
}

async function restoreFrom(file: File): Promise<void> {
  notify('backup', { text: 'Restoring…', tone: 'news' });
  const told = await (await import('./backup')).restore(file);
  notify('backup', told.ok ? { text: told.value, tone: 'news' } : { text: told.reason });
  if (told.ok && route.peek().path === '') goTo('');
}
