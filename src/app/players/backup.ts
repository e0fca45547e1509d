import { restoreReport } from '../../logic/players/restore-report';
import { Failure } from '../../logic/result';
import type { Result } from '../../logic/result';
import { putOffReminder } from '../../platform/backup-reminder';
import { dated, download } from '../../platform/files';
import { askOnceForPersistence } from '../../platform/storage/persistence';
import { refreshRoster } from '../../platform/players/roster';
import { flushSaves, gatherUnsaved } from '../../platform/storage/saves';
import { readSettings } from '../../platform/settings';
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
    const latest = unsaved.games.length > 0 ? ', with the latest moves that this device could not store' : '';
    return {
      outcome: 'done',
      text: `The backup is in your downloads${latest}. Keep a copy away from this device.`,
    };
  } catch (error) {
    return { outcome: 'failed', text: `The backup could not be made. ${storageFault(error)}` };
  }
}

/** Adds what a backup holds to what is here. Says what was added, or why nothing was. */
export async function restore(file: File): Promise<BackupReport> {
  await flushSaves();
  const unchanged = `“${file.name}” was not restored, and nothing has changed.`;
  const restored = await inWorker<Result<Restored>>((remote) => remote.restore(file)).catch(storageFault);
  if (typeof restored === 'string') return { outcome: 'failed', text: `${unchanged} ${restored}` };
  if (!restored.ok) return { outcome: 'refused', text: `${unchanged} ${restored.reason}` };
  askOnceForPersistence();
  await Promise.all([refreshRoster(), readSettings(), putOffReminder()]);
  return { outcome: 'done', text: restoreReport(restored.value) };
}
