import { currentKey, handedTo, namedKey, ownerIn, PREFIX } from '../../logic/players/keys';
import {
  namedGame,
  readEnvelope,
  readNamedGame,
  type Envelope,
  type GameLabel,
  type KeptReason,
} from '../../logic/players/named';
import { hasSeat } from '../../logic/players/people';
import type { Records } from '../storage/storage';
import { discardSave } from './results';

/** Somebody's current game, or one that they keep under a name. */
export interface HeldGame {
  readonly key: string;
  readonly owner: string;
  /** Null for a current game. */
  readonly label: GameLabel | null;
  readonly save: Envelope;
}

/** Everyone's current games, or only those of one kind. */
export async function currentGames(records: Records, game?: string): Promise<HeldGame[]> {
  const held: HeldGame[] = [];
  for (const [key, id] of await records.under(PREFIX.current)) {
    if (game !== undefined && key !== currentKey(ownerIn(key), game)) continue;
    const save = readEnvelope(await records.get(PREFIX.save + String(id)));
    if (save) held.push({ key, owner: ownerIn(key), label: null, save });
  }
  return held;
}

/** Everyone's current and named games, or only those of one kind. */
export async function heldGames(records: Records, game?: string): Promise<HeldGame[]> {
  const held = await currentGames(records, game);
  for (const key of await records.keysUnder(PREFIX.named)) {
    if (game !== undefined && !key.startsWith(namedKey(ownerIn(key), game))) continue;
    const named = readNamedGame(await records.get(key));
    if (named) held.push({ key, owner: ownerIn(key), label: named, save: named.save });
  }
  return held;
}

/** Of some games, those that others hold and in which someone has a seat, the latest first. */
export function sharedWith(who: string, games: readonly HeldGame[]): HeldGame[] {
  return games
    .filter(({ owner, save }) => owner !== who && hasSeat(save.seats, who))
    .toSorted((a, b) => b.save.savedAt - a.save.savedAt);
}

/**
 * Stores a changed game for an owner, who may be a new one. If they are in the middle of a game of their own, a
 * current game goes under Saved games instead, for `reason`, and then this gives true.
 */
export async function handOver(
  records: Records,
  { key, label }: HeldGame,
  save: Envelope,
  reason: KeptReason,
): Promise<boolean> {
  const target = handedTo(save.owner, key);
  await records.remove(key);
  if (label !== null) {
    await records.set(target, namedGame(label, save));
    return false;
  }
  const theirs = await records.get(target);
  const theirSave = typeof theirs === 'string' ? await records.get(PREFIX.save + theirs) : null;
  const isBusy = theirSave !== null && !readEnvelope(theirSave)?.outcome;
  await records.set(PREFIX.save + save.id, save);
  if (isBusy) {
    await discardSave(records, save.id);
    if (save.outcome !== null) return false;
    await records.set(namedKey(save.owner, save.game, save.id), namedGame({ reason }, save));
    return true;
  }
  await records.set(target, save.id);
  if (typeof theirs === 'string') await discardSave(records, theirs);
  return false;
}
