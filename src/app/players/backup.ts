import { accept, refuse, type Result } from '../../logic/result';
import { counted, listed } from '../../logic/text/words';
import { dated, download } from '../../platform/files';
import { askOnceForPersistence } from '../../platform/persistence';
import { refreshRoster } from '../../platform/players/roster';
import { flushSaves } from '../../platform/saves';
import { readSettings } from '../../platform/settings';
import { storageFault } from '../../platform/storage';
import { inWorker } from './in-worker';
import type { Restored } from './worker';

const NOUNS = {
  players: 'player',
  results: 'finished game',
  games: 'saved game',
  maps: 'map',
  tournaments: 'tournament',
} as const;

/** Hands the user one file with everything in it. Says what was done, or why not. */
export async function backUp(): Promise<Result<string>> {
  await flushSaves();
  const file = await inWorker<Result<Blob>>((remote) => remote.backUp()).catch((error: unknown) =>
    refuse(storageFault(error)),
  );
  if (!file.ok) return refuse(`The backup could not be made. ${file.reason}`);
  download(dated('backup', 'json'), file.value);
  return accept('The backup is in your downloads. Keep a copy away from this device.');
}

/** Adds what a backup holds to what is here. Says what was added, or why nothing was. */
export async function restore(file: File): Promise<Result<string>> {
  await flushSaves();
  const restored = await inWorker<Result<Restored>>((remote) => remote.restore(file)).catch(
    (error: unknown) => refuse(storageFault(error)),
  );
  if (!restored.ok)
    return refuse(`“${file.name}” was not restored, and nothing has changed. ${restored.reason}`);
  askOnceForPersistence();
  await Promise.all([refreshRoster(), readSettings()]);
  const { added, joined } = restored.value;
  const counts: Readonly<Record<string, number>> = added;
  const things = Object.entries(NOUNS).flatMap(([kind, noun]) =>
    counts[kind] > 0 ? counted(counts[kind], noun) : [],
  );
  const damaged = added.damaged > 0 ? ` It left out ${counted(added.damaged, 'damaged record')}.` : '';
  const twins =
    joined.length > 0
      ? ` ${listed(joined)} had a profile here already, which has the games and keeps its own password.`
      : '';
  return accept(
    (things.length > 0 ? `Restored ${listed(things)}.` : 'Everything in that backup is here already.') +
      twins +
      damaged,
  );
}
