import * as v from 'valibot';
import type { Player } from '../match/save';
import { keptMapSchema, type KeptMap } from '../risk/map/kept';
import { readTournament } from '../risk/tournament/files';
import { parsedOrNull } from '../schema';
import { accountSchema, twinOf, type Account } from './accounts';
import type { Contents } from './backup';
import { ACCOUNTS, handedTo, namedKey, ownerIn, PREFIX } from './keys';
import { envelopeSchema, namedSchema, type Envelope } from './named';
import { DELETED, whoIn } from './people';
import { readResult, type GameResult } from './result';

/** How many of each thing a backup added, and how many of its records were left out as damaged. */
export type Added = Record<'players' | 'results' | 'games' | 'maps' | 'tournaments' | 'damaged', number>;

const MAP = 'map:';

/** What to write, to add a backup to a device. It changes only the list of accounts, and deleted players' seats. */
export function merge(
  device: Contents,
  accounts: readonly Account[],
  backup: Contents,
): { writes: Contents; added: Added; joined: readonly string[] } {
  const merger = new Merger(device, backup);
  merger.addAccounts(accounts);
  for (const [key, value] of backup) if (key !== ACCOUNTS) merger.add(key, value);
  return merger;
}

class Merger {
  readonly writes = new Map<string, unknown>();
  readonly added: Added = { players: 0, results: 0, games: 0, maps: 0, tournaments: 0, damaged: 0 };
  /** The names of the device's players that were given the games of one in the backup. */
  readonly joined: string[] = [];
  /** The device's id for each player who signed up on both devices. */
  private readonly twins = new Map<string, string>();
  private readonly maps: ReadonlySet<string>;

  constructor(
    private readonly device: Contents,
    private readonly backup: Contents,
  ) {
    const kept = [...device].flatMap(
      ([key, value]) => (key.startsWith(MAP) && parsedOrNull(keptMapSchema, value)) || [],
    );
    this.maps = new Set(kept.map(likenessOf));
  }

  addAccounts(known: readonly Account[]): void {
    const listed = parsedOrNull(v.object({ accounts: v.array(v.unknown()) }), this.backup.get(ACCOUNTS));
    if (listed === null && this.backup.has(ACCOUNTS)) this.added.damaged++;
    const accounts = [...known];
    for (const account of (listed?.accounts ?? []).map((some) => parsedOrNull(accountSchema, some))) {
      const twin = account && (accounts.find(({ id }) => id === account.id) ?? twinOf(accounts, account));
      if (account === null) this.added.damaged++;
      else if (twin) this.twins.set(account.id, twin.id);
      else accounts.push(account);
      if (twin && twin.id !== account.id) this.joined.push(twin.name);
    }
    this.added.players = accounts.length - known.length;
    if (this.added.players > 0) this.writes.set(ACCOUNTS, { version: 1, accounts });
  }

  add(key: string, value: unknown): void {
    const isSound = value !== null && value !== undefined && this.addSound(key, value);
    if (!isSound) this.added.damaged++;
  }

  private addSound(key: string, value: unknown): boolean {
    switch (key.slice(0, key.indexOf(':') + 1)) {
      // A save comes in with the result or the pointer that refers to it.
      case PREFIX.save:
        return v.is(envelopeSchema, value);
      case PREFIX.result:
        return this.addResult(key, value);
      case PREFIX.current:
        return typeof value === 'string' && this.addCurrent(this.ours(key), value);
      case PREFIX.named:
        return (
          v.is(namedSchema, value) &&
          this.put(this.ours(key), { ...value, save: this.reowned(value.save) }, 'games')
        );
      case MAP:
        return this.addMap(key, value);
      case 'tournament:':
        return readTournament(value).ok && this.put(key, value, 'tournaments');
      default:
        return this.put(key, value);
    }
  }

  private addResult(key: string, value: unknown): boolean {
    const result = readResult(value);
    if (result === null || key !== PREFIX.result + result.id) return false;
    if (this.device.has(key)) return this.reinstate(key, this.reowned(result));
    const save = this.saveOf(result.save);
    // The device may be in the middle of this very game, so the finished one goes beside it.
    const id = this.device.has(PREFIX.save + result.save)
      ? `${result.save.slice(0, 55)}-restored`
      : result.save;
    if (save) this.put(PREFIX.save + id, { ...save, id, origin: result.id });
    return this.put(key, { ...this.reowned(result), save: id }, 'results');
  }

  /** Gives a player who was deleted here, and is now restored, their seat in a game that they shared. */
  private reinstate(key: string, restored: GameResult): true {
    const here = readResult(this.device.get(key));
    const isBack = (seat: Player, place: number): boolean =>
      seat.player === DELETED.player && whoIn(restored.seats[place] ?? seat) !== null;
    if (here?.seats.some(isBack))
      this.writes.set(key, {
        ...here,
        seats: here.seats.map((seat, place) => (isBack(seat, place) ? restored.seats[place] : seat)),
      });
    return true;
  }

  private addCurrent(key: string, id: string): boolean {
    const save = this.saveOf(id);
    const here = parsedOrNull(envelopeSchema, this.device.get(PREFIX.save + id));
    if (save === null || save.outcome !== null || (here && here.savedAt >= save.savedAt)) return true;
    const result = readResult(this.device.get(PREFIX.result + (save.origin ?? id)));
    if (result && result.finishedAt >= save.savedAt) return true;
    const isFree = !this.device.has(key) && !this.writes.has(key) && !this.device.has(PREFIX.save + id);
    if (isFree) return this.put(PREFIX.save + id, save) && this.put(key, id, 'games');
    const named = { version: 1, name: 'From a backup', save };
    return this.put(namedKey(ownerIn(key), save.game, `${id}-${save.savedAt}`), named, 'games');
  }

  private addMap(key: string, value: unknown): boolean {
    const map = parsedOrNull(keptMapSchema, value);
    if (map === null || key !== MAP + map.id) return false;
    const here = parsedOrNull(keptMapSchema, this.device.get(key));
    if (here?.text === map.text || this.maps.has(likenessOf(map))) return true;
    if (here === null) return this.put(key, map, 'maps');
    const id = `${map.id.slice(0, 32)}-${map.savedAt}`;
    return this.put(MAP + id, { ...map, id, name: `${map.name} (from a backup)` }, 'maps');
  }

  private put(key: string, value: unknown, kind?: keyof Added): true {
    if (this.device.has(key) || this.writes.has(key)) return true;
    this.writes.set(key, value);
    if (kind) this.added[kind]++;
    return true;
  }

  private saveOf(id: string): Envelope | null {
    const save = parsedOrNull(envelopeSchema, this.backup.get(PREFIX.save + id));
    return save && this.reowned(save);
  }

  private ours(key: string): string {
    return handedTo(this.twins.get(ownerIn(key)) ?? ownerIn(key), key);
  }

  private reowned<T extends { readonly owner: string; readonly seats: readonly Player[] }>(game: T): T {
    const seats = game.seats.map((seat) =>
      seat.player ? { ...seat, player: this.twins.get(seat.player) ?? seat.player } : seat,
    );
    return { ...game, seats, owner: this.twins.get(game.owner) ?? game.owner };
  }
}

function likenessOf({ name, text }: KeptMap): string {
  return `${name}\n${text}`;
}
