import * as v from 'valibot';
import type { Save } from '../../logic/match/save';
import { PREFIX, TALLY } from '../../logic/players/keys';
import { envelopeSchema } from '../../logic/players/named';
import { readResult, resultOf, standing, type GameResult } from '../../logic/players/result';
import { tallied, tallySchema, type Tally } from '../../logic/players/tally';
import { parsedOrNull } from '../../logic/schema';
import type { Records } from '../storage';

/** Records a game if it is finished, unless a result of it that counts for as much is there already. */
export async function record(records: Records, save: Save): Promise<void> {
  const fresh = resultOf(save);
  if (fresh === null) return;
  const old = await resultFor(records, fresh.id);
  const result = standing(old, fresh);
  if (result === old) return;
  await records.set(PREFIX.result + result.id, result);
  if (old !== null && old.save !== result.save) await records.remove(PREFIX.save + old.save);
  const tally = parsedOrNull(tallySchema, await records.get(TALLY));
  if (tally !== null) await records.set(TALLY, tallied(tallied(tally, old ? [old] : [], -1), [result]));
}

/** Deletes a save, unless it is a finished game that History replays. */
export async function discard(records: Records, id: string): Promise<void> {
  const save = await records.get(PREFIX.save + id);
  const isFinished = v.is(envelopeSchema, save) && save.outcome !== null;
  const replayed = isFinished ? ((await resultFor(records, save.origin ?? id))?.save ?? id) : null;
  if (replayed !== id) await records.remove(PREFIX.save + id);
}

export async function resultFor(records: Records, origin: string): Promise<GameResult | null> {
  return readResult(await records.get(PREFIX.result + origin));
}

/** Every finished game, the latest first. */
export async function readResults(records: Records): Promise<GameResult[]> {
  const stored = await records.under(PREFIX.result);
  return [...stored.values()]
    .flatMap((some) => readResult(some) ?? [])
    .toSorted((a, b) => b.finishedAt - a.finishedAt);
}

/** Everyone's totals, without reading every result unless the running totals have been dropped. */
export async function readTally(records: Records): Promise<Tally> {
  return parsedOrNull(tallySchema, await records.get(TALLY)) ?? recount(records);
}

export async function recount(records: Records): Promise<Tally> {
  const tally = tallied([], await readResults(records));
  if (tally.length > 0) await records.set(TALLY, tally);
  else await records.remove(TALLY);
  return tally;
}
