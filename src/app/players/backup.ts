import { restoreReport } from '../../logic/players/restore-report';
import { Failure, type Result } from '../../logic/result';
import { msg, sentences } from '../../logic/text/message';
import { putOffReminder } from '../../platform/backup-reminder';
import { dated, download } from '../../platform/files';
import { refreshAccounts } from '../../platform/players/current-player';
import { readSettings } from '../../platform/settings';
import { askOnceForPersistence } from '../../platform/storage/persistence';
import { flushSaves, gatherUnsaved } from '../../platform/storage/saves';
import { storageFault } from '../../platform/storage/storage';
import type { BackupReport } from '../../ui/players/backup-section';
import { inWorker } from './in-worker';
import type { Restored } from './worker';

/** Hands the user one file with everything in it, stored or not. Says what was done, or why not. */
export async function backUp(): Promise<BackupReport> {
  try {
    const unsaved = await gatherUnsaved();
    const file = await inWorker<Result<Blob>>((remote) => remote.backUp(unsaved));
    if (!file.ok) throw new Failure(file.reason);
    download(dated('backup', 'json'), file.value);
    await putOffReminder();
    const made =
      unsaved.games.length > 0
        ? msg('The backup is in your downloads, with the latest moves that this device could not store.')
        : msg('The backup is in your downloads.');
    return { outcome: 'done', text: sentences(made, msg('Keep a copy away from this device.')) };
  } catch (error) {
    return { outcome: 'failed', text: sentences(msg('The backup could not be made.'), storageFault(error)) };
  }
}

/** Adds what a backup holds to what is here. Says what was added, or why nothing was. */
export async function restore(file: File): Promise<BackupReport> {
  await flushSaves();
  const unchanged = msg('“{name}” was not restored, and nothing has changed.', { name: file.name });
  const restored = await inWorker<Result<Restored>>((remote) => remote.restore(file)).catch(storageFault);
  if (!('ok' in restored)) return { outcome: 'failed', text: sentences(unchanged, restored) };
  if (!restored.ok) return { outcome: 'refused', text: sentences(unchanged, restored.reason) };
  askOnceForPersistence();
  await Promise.all([refreshAccounts(), readSettings(), putOffReminder()]);
  return { outcome: 'done', text: restoreReport(restored.value) };
}
