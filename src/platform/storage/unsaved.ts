import { currentKey, namedKey } from '../../logic/players/keys';
import { namedGame } from '../../logic/players/named';
import { writeCurrent } from './current-save';
import type { UnsavedGame } from './save-slot';
import type { Records } from './storage';

/** Everything that the player has done and the store has not taken. */
export interface Unsaved {
  readonly games: readonly UnsavedGame[];
  readonly records: ReadonlyMap<string, unknown>;
}

/** Brings a copy of the store up to date, as the writes would have done had they gone through. */
export async function applyUnsaved(copy: Records, { games, records }: Unsaved): Promise<void> {
  for (const [key, value] of records) await copy.set(key, value);
  for (const game of games) {
    let { heads } = game;
    for (const save of [...game.overtaken, game.save]) {
      const written = await writeCurrent(copy, currentKey(save.owner, save.game), save, heads);
      if (written) heads = [written.head];
      else await copy.set(namedKey(save.owner, save.game, save.id), namedGame({ reason: 'other-tab' }, save));
    }
  }
}
