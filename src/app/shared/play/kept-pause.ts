import type { Save } from '../../../logic/match/save';
import { localNote, type LocalNote } from '../../../platform/storage/local-notes';
import { noteName } from '../../../platform/storage/saves';

/** Whether a game was left paused, so that a reload does not start its clock. */
export function wasLeftPaused(save: Save): boolean {
  return noteFor(save).read() === save.id;
}

export function keepPause(save: Save, isPaused: boolean): void {
  noteFor(save).write(isPaused && save.id);
}

function noteFor({ game, owner }: Save): LocalNote {
  return localNote(`${noteName(game, owner)}-paused`);
}
