import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useCallback, useEffect } from 'preact/hooks';
import { isOpenTo, membershipKey, withSeats, type Membership } from '../../logic/online/client/membership';
import { heldSeats, PROTOCOL, type Summary } from '../../logic/online/wire';
import { msg } from '../../logic/text/message';
import {
  forgetMembership,
  keepMembership,
  readMemberships,
  recordFinished,
} from '../../platform/online/memberships';
import { askServer } from '../../platform/online/server';
import { owner } from '../../platform/players/current-player';
import { store } from '../../platform/storage/storage';
import { confirmLoss } from '../../ui/dialogs/dialogs';
import { TableList, type TableNews } from '../../ui/online/table-list';
import { attempt } from '../../ui/shell/notices';
import { CATALOGUE, titleOf } from '../games/catalogue';
import { useStored } from '../shared/loading';

const ASK_EVERY_MS = 5000;
// Long enough for the others to offer a rematch.
const FINISHED_STAYS_MS = 86_400_000;

/** The menu's list of this player's tables. It asks their servers how they stand, and records games that ended meanwhile. */
export function MyTables(): VNode | null {
  const stored = useStored(useCallback((records) => readMemberships(records), []));
  const news = useSignal<Readonly<Record<string, TableNews>>>({});
  const all = stored?.ok ? stored.value.filter((some) => isOpenTo(some, owner.peek())) : [];

  useEffect(() => {
    const asking = new Set<Membership>();
    const askAll = (): void => {
      for (const table of document.hidden ? [] : all) {
        const key = membershipKey(table);
        // Asking again for a table that has gone would count as guessing.
        if (asking.has(table) || news.peek()[key] === 'gone') continue;
        asking.add(table);
        void lookAt(table).then((latest) => {
          asking.delete(table);
          news.value = { ...news.peek(), [key]: latest };
        });
      }
    };
    askAll();
    const timer = setInterval(askAll, Math.max(ASK_EVERY_MS, 500 * all.length));
    return () => clearInterval(timer);
  }, [stored]);

  const tables = all.map((table) => {
    const latest = news.value[membershipKey(table)] ?? null;
    const forget = (): void => void forgetAfterAsking(table, latest);
    return { code: table.code, title: titleOf(table.game), news: latest, forget };
  });
  return tables.length > 0 ? <TableList tables={tables} /> : null;
}

async function lookAt(table: Membership): Promise<TableNews> {
  const { server, code, token, ended } = table;
  const answer = await askServer(server, code, {
    type: 'peek',
    protocol: PROTOCOL,
    token,
    recorded: ended?.id,
  });
  const summary = answer.ok && answer.value.type === 'summary' ? answer.value.summary : null;
  // Whatever cannot be stored now is tried again at the next look.
  await keepUp(table, summary).catch(() => undefined);
  return summary ?? (!answer.ok && answer.cause === 'no-table' ? 'gone' : 'unreachable');
}

async function keepUp(table: Membership, summary: Summary | null): Promise<void> {
  const { ended } = table;
  const held = summary && heldSeats(summary).map((seat) => summary.seats[seat]);
  const game = summary?.record && (await CATALOGUE.find(({ id }) => id === table.game)?.loadGame?.());
  if (game && held)
    await store.atomically((records) =>
      recordFinished(records, game, summary.record, withSeats(table, held)),
    );
  else if (ended && summary && summary.toAct !== null) await keepMembership({ ...table, ended: undefined });
  else if (held?.length === 0 && !summary?.isOpener) await forgetMembership(table);
  else if (summary?.toAct === null && !ended)
    await keepMembership({ ...table, ended: { id: 'watched', at: Date.now() } });
  else if (ended && Date.now() - ended.at > FINISHED_STAYS_MS) await forgetMembership(table);
}

async function forgetAfterAsking(table: Membership, news: TableNews | null): Promise<void> {
  const isHarmless = news === 'gone' || table.ended !== undefined;
  const text = msg(
    'This device will lose its place there for good. The others are not told, and may go on waiting.',
  );
  if (isHarmless || (await confirmLoss(msg('Forget this table?'), text, msg('Forget'))))
    attempt('tables', msg('The table could not be forgotten.'), () => forgetMembership(table));
}
