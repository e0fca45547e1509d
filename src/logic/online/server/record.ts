import * as v from 'valibot';
import type { Offer } from '../../host/protocol';
import { readSave } from '../../match/read-save';
import type { Save } from '../../match/save';
import { accept, refuse, type Result } from '../../result';
import { parse, wholeNumber } from '../../schema';
import { msg } from '../../text/message';
import type { OnlineGame } from '../online-game';

/** The version of a stored table. */
export const TABLE_VERSION = 1;

/** A person's place at a table. The seat that has its id as `player` is theirs, wherever a rematch puts it. */
export interface Place {
  readonly id: string;
  /** The hash of the token of the device that holds it; null while it is free. */
  readonly holder: string | null;
  /** The secret in the private link that moves it. It changes whenever it is used. */
  readonly key: string;
  readonly wantsRematch: boolean;
}

/** A table, as it is stored. `docs/formats.md` describes each field. */
export interface TableRecord {
  readonly version: typeof TABLE_VERSION;
  readonly opener: string;
  readonly allowsHints: boolean;
  readonly places: readonly Place[];
  /** For each holder, the ids of their latest commands that changed the table. */
  readonly receipts: readonly { readonly holder: string; readonly ids: readonly string[] }[];
  readonly offer: Offer | null;
  readonly save: Save;
}

/** A stored table with the game that it is of. */
export interface OpenedRecord {
  readonly game: OnlineGame;
  readonly record: TableRecord;
}

const asking = { from: wholeNumber(), waitingFor: v.array(wholeNumber()) };
const schema = v.object({
  version: v.literal(TABLE_VERSION),
  opener: v.string(),
  allowsHints: v.boolean(),
  places: v.array(
    v.object({ id: v.string(), holder: v.nullable(v.string()), key: v.string(), wantsRematch: v.boolean() }),
  ),
  receipts: v.array(v.object({ holder: v.string(), ids: v.array(v.string()) })),
  offer: v.nullable(
    v.variant('kind', [
      v.object({ kind: v.picklist(['draw', 'undo']), ...asking }),
      v.object({ kind: v.literal('hand-over'), ...asking, seat: wholeNumber(), level: v.string() }),
    ]),
  ),
  save: v.looseObject({ game: v.string() }),
});

/** Checks a stored table, and upgrades its game if an earlier version wrote it. */
export function readRecord(stored: unknown, games: readonly OnlineGame[]): Result<OpenedRecord> {
  const newer = refuse(msg('It was made by a newer version of Parlour. Update the server to open it.'));
  if (v.is(v.object({ version: wholeNumber(TABLE_VERSION + 1) }), stored)) return newer;
  const table = parse(schema, stored);
  if (!table.ok) return refuse(msg('It is damaged: {cause}.', { cause: table.reason }));
  const game = games.find(({ rules }) => rules.id === table.value.save.game);
  if (game === undefined) return newer;
  const save = readSave(game, table.value.save);
  return save.ok ? accept({ game, record: { ...table.value, save: save.value } }) : save;
}
