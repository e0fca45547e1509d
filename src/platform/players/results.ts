import { dailyPrefixOf } from '../../logic/match/daily';
import { originOf, type Save } from '../../logic/match/save';
import { PREFIX, TOTALS } from '../../logic/players/keys';
import { readEnvelope } from '../../logic/players/named';
import { readResult, resultOf, resultToKeep, type GameResult } from '../../logic/players/result';
import { parseTotals, totalsRecord, withResults, type RunningTotals } from '../../logic/players/totals';
import type { Records } from '../storage/storage';

/** Records a game if it is finished, unless a result of it that counts for as much is there already. */
export async function recordResult(records: Records, save: Save): Promise<void> {
  const fresh = resultOf(save);
  if (fresh === null) return;
  const old = await resultFor(records, save);
  const result = resultToKeep(old, fresh);
  if (result === old || (old !== null && old.id !== result.id)) return;
  await records.set(PREFIX.result + result.id, result);
  if (old !== null && old.save !== result.save) await records.remove(PREFIX.save + old.save);
  const totals = parseTotals(await records.get(TOTALS));
  if (totals !== null)
    await records.set(TOTALS, totalsRecord(withResults(withResults(totals, old ? [old] : [], -1), [result])));
}

/** Deletes a save, unless it is a finished game that History replays. */
export async function discardSave(records: Records, id: string): Promise<void> {
  const save = readEnvelope(await records.get(PREFIX.save + id));
  const replayed = save?.outcome ? ((await resultFor(records, save))?.save ?? id) : null;
  if (replayed !== id) await records.remove(PREFIX.save + id);
}

/** The result that stands for a game. A day's puzzle has one for each account, which may date from its time as a guest. */
export async function resultFor(
  records: Records,
  game: Pick<Save, 'id' | 'origin' | 'seats'>,
): Promise<GameResult | null> {
  const origin = originOf(game);
  const player = game.seats.at(0)?.player;
  const own = readResult(await records.get(PREFIX.result + origin));
  return own ?? (player === undefined ? null : dailyResultOf(records, origin, player));
}

/** An account's result at the same day's puzzle as an origin; null if it has none, or the origin is no daily's. */
export async function dailyResultOf(
  records: Records,
  origin: string,
  player: string,
): Promise<GameResult | null> {
  const day = dailyPrefixOf(origin);
  const stored = day === null ? [] : [...(await records.under(PREFIX.result + day)).values()];
  return stored.map(readResult).find((result) => result?.seats.at(0)?.player === player) ?? null;
}

/** Every finished game, the latest first, and the records that are damaged or newer than the app. */
export async function readResults(
  records: Records,
): Promise<{ results: GameResult[]; unreadable: unknown[] }> {
  const stored = [...(await records.under(PREFIX.result)).values()];
  const read = stored.map(readResult);
  return {
    results: read.filter((result) => result !== null).toSorted((a, b) => b.finishedAt - a.finishedAt),
    unreadable: stored.filter((_, place) => read[place] === null),
  };
}

/** Everyone's totals, without reading every result unless the running totals have been dropped. */
export async function readTotals(records: Records): Promise<RunningTotals> {
  return parseTotals(await records.get(TOTALS)) ?? recount(records);
}

/** Counts the running totals afresh, from all the results. */
export async function recount(records: Records, results?: readonly GameResult[]): Promise<RunningTotals> {
  const totals = withResults([], results ?? (await readResults(records)).results);
  if (totals.length > 0) await records.set(TOTALS, totalsRecord(totals));
  else await records.remove(TOTALS);
  return totals;
}
