import type { Game } from '../../logic/match/game';
import { readSave } from '../../logic/match/read-save';
import type { GameTypes } from '../../logic/match/rules';
import {
  asPlayedHere,
  membershipKey,
  readMembership,
  type Membership,
} from '../../logic/online/client/membership';
import { PREFIX } from '../../logic/players/keys';
import { unwrap } from '../../logic/result';
import { recordResult, recount, resultFor } from '../players/results';
import { store, type Records } from '../storage/storage';

/** The tables that anyone on this device has opened or sat down at, the latest first; with a code, those of one table. */
export async function readMemberships(records: Records, code = ''): Promise<Membership[]> {
  const stored = [...(await records.under(PREFIX.table + code)).values()];
  return stored.flatMap((record) => readMembership(record) ?? []).toSorted((a, b) => b.joinedAt - a.joinedAt);
}

export function keepMembership(membership: Membership): Promise<void> {
  return store.set(membershipKey(membership), membership);
}

export function forgetMembership(membership: Membership): Promise<void> {
  return store.remove(membershipKey(membership));
}

/** Puts a table's finished game into History, once, and gives the membership that knows it. */
export async function recordFinished<G extends GameTypes>(
  records: Records,
  game: Game<G>,
  record: unknown,
  membership: Membership,
): Promise<Membership> {
  const played = asPlayedHere(unwrap(readSave(game, record)), membership);
  const save = { ...played, score: game.score(played) };
  const ended = membership.ended?.id === save.id ? membership.ended : { id: save.id, at: Date.now() };
  const old = await resultFor(records, save);
  // Two players of this device may have sat at the table separately, and each then adds their own seat.
  const seats = save.seats.map((seat, place) =>
    old && !old.seats[place].isRemote ? old.seats[place] : seat,
  );
  await records.set(membershipKey(membership), { ...membership, ended });
  if (old === null) {
    await records.set(PREFIX.save + save.id, save);
    await recordResult(records, save);
  } else if (old.seats.some((seat, place) => seat.isRemote !== seats[place].isRemote)) {
    await records.set(PREFIX.save + save.id, { ...save, seats });
    await records.set(PREFIX.result + old.id, { ...old, seats });
    await recount(records);
  }
  return { ...membership, ended };
}
