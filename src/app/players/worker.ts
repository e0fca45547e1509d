import { expose } from 'comlink';
import { MAX_BACKUP_BYTES, readBackup, writeBackup } from '../../logic/players/backup';
import { merge } from '../../logic/players/merge';
import { hashSecret, isSecret } from '../../logic/players/secrets';
import { accept, refuse, type Result } from '../../logic/result';
import { readBytes } from '../../platform/files';
import { recount } from '../../platform/players/ledger';
import { readAccounts } from '../../platform/players/account-list';
import { storageFault, store } from '../../platform/storage';

export type Restored = Omit<ReturnType<typeof merge>, 'writes'>;

async function backUp(): Promise<Result<Blob>> {
  try {
    return accept(new Blob(writeBackup(await store.under(''), Date.now()), { type: 'application/json' }));
  } catch (error) {
    return refuse(storageFault(error));
  }
}

// It is one transaction, so a tab that closes halfway leaves everything as it was.
async function restore(file: File): Promise<Result<Restored>> {
  const bytes = await readBytes(file, MAX_BACKUP_BYTES);
  const backup = bytes.ok ? readBackup(bytes.value) : bytes;
  if (!backup.ok) return backup;
  return store
    .atomically(async (records) => {
      const { writes, added, joined } = merge(
        await records.under(''),
        await readAccounts(records),
        backup.value,
      );
      await Promise.all([...writes].map(([key, value]) => records.set(key, value)));
      await recount(records);
      return accept({ added, joined });
    })
    .catch((error: unknown) => refuse(storageFault(error)));
}

const services = { hashSecret, isSecret, backUp, restore };

export type PlayersWorker = typeof services;

expose(services);
