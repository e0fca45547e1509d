import { accountsSchema, type Account } from '../../logic/players/accounts';
import { ACCOUNTS } from '../../logic/players/keys';
import { parsedOrNull } from '../../logic/schema';
import { Trouble, type Records } from '../storage';

/** Rejects if the list is damaged or newer than the app, so that nothing writes over it. */
export async function readAccounts(records: Records): Promise<readonly Account[]> {
  const stored = await records.get(ACCOUNTS);
  const read = stored === null ? { accounts: [] } : parsedOrNull(accountsSchema, stored);
  if (read === null) throw new Trouble('The list of players is damaged, or from a newer version of Parlour.');
  return read.accounts;
}

export function writeAccounts(records: Records, list: readonly Account[]): Promise<void> {
  return records.set(ACCOUNTS, { version: 1, accounts: list });
}
