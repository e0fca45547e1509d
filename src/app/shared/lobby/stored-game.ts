import type { Game } from '../../../logic/match/game';
import { readSave } from '../../../logic/match/read-save';
import type { GameTypes } from '../../../logic/match/rules';
import type { Save } from '../../../logic/match/save';
import { PREFIX } from '../../../logic/players/keys';
import { hasSeat, withCurrentNames } from '../../../logic/players/people';
import { refuse } from '../../../logic/result';
import { msg, sentences } from '../../../logic/text/message';
import { downloadJson } from '../../../platform/files';
import { accounts } from '../../../platform/players/current-player';
import { slotOf } from '../../../platform/storage/saves';
import { store } from '../../../platform/storage/storage';
import { notify } from '../../../ui/shell/notices';

/** The topic of the lobby's notices. */
export const LOBBY = 'lobby';

/** The game in `holder`'s slot, if `player` may play it. A damaged one is reported. */
export async function readCurrent<G extends GameTypes>(
  game: Game<G>,
  holder: string,
  player: string,
): Promise<Save<G> | null> {
  const slot = slotOf(game.rules.id, holder);
  const record = await slot.read();
  if (record === null) return null;
  const read = readSave(game, record);
  if (read.ok)
    return holder === player || hasSeat(read.value.seats, player) ? ownedBy(holder, read.value) : null;
  slot.keepUnreadable();
  const advice = msg('A new game will set it aside, under Settings.');
  notify(LOBBY, {
    text: sentences(msg('Your saved game could not be opened.'), read.reason, advice),
    actions: [[msg('Export'), () => downloadJson(game.rules.id, record)]],
  });
  return null;
}

/** A finished game of History's. If it cannot be reviewed, this says why. */
export async function readFinished<G extends GameTypes>(game: Game<G>, id: string): Promise<Save<G> | null> {
  const record = await store.get(PREFIX.save + id).catch(() => null);
  const read = record === null ? refuse(msg('It is not on this device.')) : readSave(game, record);
  if (read.ok && read.value.outcome) return read.value;
  const reason = read.ok ? msg('It is not over.') : read.reason;
  notify(LOBBY, { text: sentences(msg('That game cannot be reviewed.'), reason) });
  return null;
}

export function ownedBy<G extends GameTypes>(owner: string, save: Save<G>): Save<G> {
  return { ...save, owner, seats: withCurrentNames(save.seats, accounts.peek()) };
}
