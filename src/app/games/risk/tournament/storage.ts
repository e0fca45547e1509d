import { readTournament, type Tournament } from '../../../../logic/games/risk/tournament/files';
import { Results } from '../../../../logic/games/risk/tournament/results';
import { accept, type Result } from '../../../../logic/result';
import { store } from '../../../../platform/storage/storage';
import { markStopped } from './running';

/** A tournament, and the games that it has played. */
export interface Report {
  readonly tournament: Tournament;
  readonly results: Results;
}

// The rows are under a key of their own, so that listing the reports does not load them.
const RECORD = 'tournament:';
const ROWS = 'tournament-rows:';

export function keepTournament(tournament: Tournament): Promise<void> {
  return store.set(RECORD + tournament.id, tournament);
}

export function keepRows({ tournament, results }: Report): Promise<void> {
  return store.set(ROWS + tournament.id, results.cells);
}

export async function readReport(id: string): Promise<Result<Report>> {
  const read = readTournament(await store.get(RECORD + id));
  if (!read.ok) return read;
  return accept({
    tournament: read.value,
    results: new Results(read.value.settings, await store.get(ROWS + id)),
  });
}

/** The kept tournaments, newest first, and the records that could not be opened. */
export async function listTournaments(): Promise<{ kept: Tournament[]; unreadable: unknown[] }> {
  const records = [...(await store.under(RECORD)).values()];
  const reads = records.map(readTournament);
  return {
    kept: reads
      .flatMap((read) => (read.ok ? [read.value] : []))
      .toSorted((a, b) => b.startedAt - a.startedAt),
    unreadable: records.filter((_, index) => !reads[index].ok),
  };
}

export async function removeTournament(id: string): Promise<void> {
  await markStopped(id);
  await store.remove(RECORD + id);
  await store.remove(ROWS + id);
}
