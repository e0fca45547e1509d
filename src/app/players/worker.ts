import { expose } from 'comlink';
import { MAX_BACKUP_BYTES, readBackup, writeBackup } from '../../logic/players/backup';
import { merge, type Merged } from '../../logic/players/merge';
import type { RecordKind } from '../../logic/players/restoring';
import { hashSecret, isSecret } from '../../logic/players/secrets';
import { accept, refuse, type Result } from '../../logic/result';
import { readBytes } from '../../platform/files';
import { readAccounts } from '../../platform/players/account-list';
import { recount } from '../../platform/players/results';
import { recordsIn, storageFault, store } from '../../platform/storage/storage';
import { applyUnsaved, type Unsaved } from '../../platform/storage/unsaved';

export type Restored = Omit<Merged, 'writes'>;

const GAME_FILES = import.meta.glob<{ RECORDS: RecordKind[] }>('../games/*/records.ts', { eager: true });

async function backUp(unsaved: Unsaved): Promise<Result<Blob>> {
  try {
    const contents = await store.under('');
    await applyUnsaved(recordsIn(contents), unsaved);
    return accept(new Blob(writeBackup(contents, Date.now()), { type: 'application/json' }));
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
      const device = await records.under('');
      const accounts = await readAccounts(records);
      const kinds = Object.values(GAME_FILES).flatMap(({ RECORDS }) => RECORDS);
      const { writes, ...restored } = merge(device, accounts, backup.value, kinds, Date.now());
      await Promise.all([...writes].map(([key, value]) => records.set(key, value)));
      await recount(records);
      return accept(restored);
    })
    .catch((error: unknown) => refuse(storageFault(error)));
}

const services = { hashSecret, isSecret, backUp, restore };

export type PlayersWorker = typeof services;

expose(services);
