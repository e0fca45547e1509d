import * as v from 'valibot';
import { GUEST, originOf } from '../../../logic/match/save';
import { envelopeSchema } from '../../../logic/players/named';
import { currentGames, sharedWith } from '../../../platform/players/held-games';
import { slotOf } from '../../../platform/storage/saves';
import { store } from '../../../platform/storage/storage';

/**
 * Whose slot holds the game that someone would continue: the game that was on show, else their own, else the latest
 * in which they have a seat. Nobody knows which guest is at the screen, so a guest picks those from Saved games.
 */
export async function holderOf(game: string, player: string, shown: string | null): Promise<string> {
  const record = await slotOf(game, player).read();
  const own = v.is(envelopeSchema, record) ? record : null;
  const isOwnWanted = own ? own.outcome === null : record !== null;
  if (shown === null ? isOwnWanted || player === GUEST : own && originOf(own) === shown) return player;
  const shared = sharedWith(player, await store.atomically((records) => currentGames(records, game)));
  const onShow = shared.find(({ save }) => originOf(save) === shown);
  const waiting =
    isOwnWanted || player === GUEST ? undefined : shared.find(({ save }) => save.outcome === null);
  return (onShow ?? waiting)?.owner ?? player;
}
