import { accountRecords, readAccountList, type AccountList } from '../../logic/players/account-list';
import type { Account } from '../../logic/players/accounts';
import { ACCOUNTS } from '../../logic/players/keys';
import { Failure } from '../../logic/result';
import { msg } from '../../logic/text/message';
import type { Records } from '../storage/storage';

/** Rejects if the list is newer than the app, so that nothing writes over it. */
export async function readAccounts(records: Records): Promise<AccountList> {
  const list = readAccountList(await records.get(ACCOUNTS));
  if (list === null)
    throw new Failure(msg('The list of players is from a newer version of Parlour. Update the app.'));
  return list;
}

export async function writeAccounts(records: Records, accounts: readonly Account[]): Promise<void> {
  const { damaged } = await readAccounts(records);
  for (const [key, value] of accountRecords(accounts, damaged, Date.now())) await records.set(key, value);
}
