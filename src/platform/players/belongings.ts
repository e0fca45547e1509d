import * as v from 'valibot';
import { GUEST, type Player } from '../../logic/match/save';
import type { Account } from '../../logic/players/accounts';
import { handedTo, ownerIn, PREFIX } from '../../logic/players/keys';
import { envelopeSchema, namedSchema, type Envelope } from '../../logic/players/named';
import { DELETED, isGuest, reseated, whoIn, type Who } from '../../logic/players/people';
import type { Records } from '../storage';
import { discard, readResults, readTally, recount } from './ledger';

/** What a guest has on this device. */
export interface GuestEarnings {
  readonly who: Who;
  readonly games: number;
  readonly points: number;
}

/** A current or a named game, and how to store it again under a key. */
interface Held {
  readonly key: string;
  readonly save: Envelope;
  readonly put: (key: string, save: Envelope) => Promise<void>;
}

/** The guests who have finished a game here, or have one under way. */
export async function guestsOf(records: Records): Promise<GuestEarnings[]> {
  const unfinished = (await heldGames(records))
    .filter(({ key, save }) => ownerIn(key) === GUEST && save.outcome === null)
    .flatMap(({ save }) => save.seats.map((seat) => ({ who: whoIn(seat) ?? '', played: 1, points: 0 })));
  const guests = new Map<Who, GuestEarnings>();
  for (const { who, played, points } of [...(await readTally(records)), ...unfinished].filter((row) =>
    isGuest(row.who),
  )) {
    const before = guests.get(who) ?? { games: 0, points: 0 };
    guests.set(who, { who, games: before.games + played, points: before.points + points });
  }
  return [...guests.values()].toSorted((a, b) => b.points - a.points);
}

/** Gives a new account the results and the games of some guests. */
export async function adopt(records: Records, guests: readonly Who[], { id, name }: Account): Promise<void> {
  if (guests.length === 0) return;
  const ownerOf = (owner: string): string => (owner === GUEST ? id : owner);
  const heir = { name, player: id };
  for (const { key, save, put } of await heldGames(records)) {
    const seats = reseated(save.seats, guests, heir);
    if (seats === null) continue;
    await records.remove(key);
    await put(handedTo(ownerOf(ownerIn(key)), key), {
      ...save,
      seats,
      owner: ownerOf(save.owner),
      caption: 'Begun as a guest',
    });
  }
  for (const result of await readResults(records)) {
    const seats = reseated(result.seats, guests, heir);
    if (seats)
      await records.set(PREFIX.result + result.id, { ...result, seats, owner: ownerOf(result.owner) });
  }
  await recount(records);
}

/** Deletes an account's games. One that it shared with someone else stays in their history, without its name. */
export async function erase(records: Records, id: string): Promise<void> {
  const anonymous = (save: Envelope, seats: Player[]): Envelope => ({
    ...save,
    seats,
    caption: 'A game with a deleted player',
  });
  for (const prefix of [PREFIX.current, PREFIX.named]) {
    for (const [key, value] of await records.under(`${prefix}${id}:`)) {
      await records.remove(key);
      if (typeof value === 'string') await discard(records, value);
    }
  }
  for (const result of await readResults(records)) {
    const seats = reseated(result.seats, [id], DELETED);
    if (seats === null && result.owner !== id) continue;
    const [resultKey, saveKey] = [PREFIX.result + result.id, PREFIX.save + result.save];
    const isShared = result.seats.some((seat) => ![id, null].includes(whoIn(seat)));
    if (!isShared) await Promise.all([records.remove(resultKey), records.remove(saveKey)]);
    else if (seats) {
      const save = await records.get(saveKey);
      await records.set(resultKey, { ...result, seats });
      if (v.is(envelopeSchema, save)) await records.set(saveKey, anonymous(save, seats));
    }
  }
  for (const { key, save, put } of await heldGames(records)) {
    const seats = reseated(save.seats, [id], DELETED);
    if (seats) await put(key, anonymous(save, seats));
  }
  await recount(records);
}

async function heldGames(records: Records): Promise<Held[]> {
  const held: Held[] = [];
  for (const [key, id] of await records.under(PREFIX.current)) {
    const save = await records.get(PREFIX.save + String(id));
    const put = async (to: string, changed: Envelope): Promise<void> => {
      await Promise.all([records.set(to, id), records.set(PREFIX.save + String(id), changed)]);
    };
    if (v.is(envelopeSchema, save)) held.push({ key, save, put });
  }
  for (const [key, named] of await records.under(PREFIX.named)) {
    if (v.is(namedSchema, named))
      held.push({ key, save: named.save, put: (to, save) => records.set(to, { ...named, save }) });
  }
  return held;
}
