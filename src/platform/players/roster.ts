import { computed, signal } from '@preact/signals';
import { GUEST } from '../../logic/match/save';
import type { Account } from '../../logic/players/accounts';
import { jotter } from '../jotter';
import { store } from '../storage';
import { readAccounts } from './account-list';

// A tab keeps its player through a reload. A new one opens as the last player, if they asked to be remembered.
const [ofTab, ofDevice] = [jotter('player', () => sessionStorage), jotter('player')];
const chosen = signal<unknown>(null);

/** The players of this device, as they were last read. */
export const accounts = signal<readonly Account[]>([]);

/** Whoever is signed in. */
export const me = computed(() => accounts.value.find(({ id }) => id === chosen.value) ?? null);

/** Whose games are on the table. */
export const owner = computed(() => me.value?.id ?? GUEST);

/** Settles once it is known who is signed in. With storage blocked, that is nobody. */
export async function watchRoster(): Promise<void> {
  const refresh = (): Promise<unknown> => refreshRoster().catch(() => undefined);
  await refresh();
  const remembered = accounts.peek().find(({ id, isRemembered }) => isRemembered && id === ofDevice.read());
  chosen.value = ofTab.read() ?? remembered?.id;
  ofTab.write(owner.peek());
  window.addEventListener('focus', () => void refresh());
}

export async function refreshRoster(): Promise<readonly Account[]> {
  const stored = await readAccounts(store);
  if (JSON.stringify(stored) !== JSON.stringify(accounts.peek())) accounts.value = stored;
  return stored;
}

/** Null plays on as a guest. */
export function switchTo(account: Account | null): void {
  chosen.value = account?.id;
  for (const note of [ofTab, ofDevice]) note.write(account?.id ?? GUEST);
}
