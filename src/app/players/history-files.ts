import * as v from 'valibot';
import { historyCsv } from '../../logic/players/history';
import { PREFIX } from '../../logic/players/keys';
import { refreshed } from '../../logic/players/people';
import type { GameResult } from '../../logic/players/result';
import { downloadCsv, downloadJson } from '../../platform/files';
import { accounts } from '../../platform/players/roster';
import { storageFault, store } from '../../platform/storage/storage';
import { notify } from '../../ui/shell/notices';
import { titleOf } from '../games/catalogue';

const played = v.object({ gameVersion: v.number(), start: v.unknown(), log: v.unknown() });

export function exportCsv(results: readonly GameResult[]): void {
  // Swedish writes dates as ISO does, which spreadsheets read in any language.
  const dates = new Intl.DateTimeFormat('sv', { dateStyle: 'short', timeStyle: 'medium' });
  downloadCsv(
    'history',
    historyCsv(results, accounts.peek(), titleOf, (time) => dates.format(time)),
  );
}

/** Each result, with the first state and the moves of its game. */
export async function exportJson(results: readonly GameResult[]): Promise<void> {
  try {
    const saves = await store.atomically((records) =>
      Promise.all(results.map(({ save }) => records.get(PREFIX.save + save))),
    );
    const games = results.map((result, place) => ({
      ...result,
      seats: refreshed(result.seats, accounts.peek()),
      ...(v.is(played, saves[place]) && v.parse(played, saves[place])),
    }));
    downloadJson('history', { format: 'parlour-history', version: 1, games });
  } catch (error) {
    notify('history', { text: `The history could not be exported. ${storageFault(error)}` });
  }
}
