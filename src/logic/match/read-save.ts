import * as v from 'valibot';
import { accept, refuse, type Refusal, type Result } from '../result';
import { idSchema, parse, wholeNumber, type Schema } from '../schema';
import { readJson } from '../text/json';
import { msg, type Message } from '../text/message';
import { upgradeSave } from './migrations';
import { playerSchema } from './players';
import { versionOf, type GameTypes, type Rules } from './rules';
import { SAVE_FORMAT, SAVE_VERSION, type Save } from './save';

/** The largest save file that is read, in bytes. */
export const MAX_SAVE_BYTES = 20_000_000;

const NOT_A_SAVE = msg('It is not a Parlour saved game.');

const labelSchema = v.looseObject({
  format: v.literal(SAVE_FORMAT),
  version: wholeNumber(1),
  game: v.string(),
  gameVersion: wholeNumber(1),
});

/** What a save must match: a game's rules, and the computer levels that can take its seats. */
export interface SaveReader<G extends GameTypes> {
  readonly rules: Rules<G>;
  readonly levels: readonly string[];
  /** A further check of the game's own: what is wrong with a well-formed save, or null. */
  fault?(this: void, save: Save<G>): Message | null;
}

/** Checks a stored record, and upgrades it if an earlier version wrote it. */
export function readSave<G extends GameTypes>(reader: SaveReader<G>, record: unknown): Result<Save<G>> {
  const { rules } = reader;
  if (!v.is(v.object({ format: v.literal(SAVE_FORMAT) }), record)) return refuse(NOT_A_SAVE);
  const label = parse(labelSchema, upgradeSave(record));
  if (!label.ok) return damaged(label.reason);
  const { game, version, gameVersion } = label.value;
  if (game !== rules.id)
    return refuse(msg('It belongs to another game ({game}).', { game: game.slice(0, 40) }));
  if (version > SAVE_VERSION || gameVersion > versionOf(rules)) {
    return refuse(msg('It was made by a newer version of Parlour. Update the app to open it.'));
  }

  const upgraded = rules.migrations
    .slice(gameVersion - 1)
    .reduce<Record<string, unknown>>((older, migrate) => migrate(older), label.value);
  const parsed = parse(saveSchema(rules), { ...upgraded, gameVersion: versionOf(rules) });
  if (!parsed.ok) return damaged(parsed.reason);
  const save = { ...parsed.value, outcome: rules.outcome(parsed.value.snapshot) };
  const fault = inconsistency(reader, save) ?? reader.fault?.(save) ?? null;
  return fault === null ? accept(save) : damaged(fault);
}

/** Reads an exported game, in whichever encoding an editor left it. */
export function readSaveFile<G extends GameTypes>(reader: SaveReader<G>, bytes: Uint8Array): Result<Save<G>> {
  const record = readJson(bytes, SAVE_FORMAT, NOT_A_SAVE);
  return record.ok ? readSave(reader, record.value) : record;
}

function damaged(cause: Message): Refusal {
  return refuse(msg('It is damaged: {cause}.', { cause }));
}

function saveSchema<G extends GameTypes>(rules: Rules<G>): Schema<Omit<Save<G>, 'outcome'>> {
  const state: Schema<unknown> = rules.stateSchema;
  const move: Schema<unknown> = rules.moveSchema;
  const turns = v.array(v.object({ seat: wholeNumber(), move }));
  return v.object({
    ...labelSchema.entries,
    id: idSchema,
    origin: v.optional(idSchema),
    owner: v.string(),
    played: v.optional(wholeNumber()),
    turnTime: v.optional(wholeNumber()),
    revision: wholeNumber(),
    startedAt: wholeNumber(),
    savedAt: wholeNumber(),
    seats: v.array(playerSchema),
    seed: wholeNumber(),
    series: v.object({ wins: v.array(wholeNumber()), draws: wholeNumber() }),
    help: v.object({ hints: wholeNumber(), undos: wholeNumber() }),
    start: state,
    log: turns,
    undone: turns,
    undoFloor: wholeNumber(),
    snapshot: state,
  });
}

function inconsistency<G extends GameTypes>({ rules, levels }: SaveReader<G>, save: Save<G>): Message | null {
  const seatCount = save.seats.length;
  if ([save.start, save.snapshot].some((state) => rules.seatCount(state) !== seatCount)) {
    return msg('it has the wrong number of players');
  }
  if (save.seats.some((player) => player.kind === 'bot' && !levels.includes(player.level))) {
    return msg('it names an unknown computer level');
  }
  if (save.series.wins.length !== seatCount) return msg('the match score does not fit the players');
  if ([...save.log, ...save.undone].some((turn) => turn.seat >= seatCount)) {
    return msg('a move belongs to no player');
  }
  return save.undoFloor > save.log.length ? msg('moves are missing from its log') : null;
}
