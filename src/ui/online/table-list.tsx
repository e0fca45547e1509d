import { X } from 'lucide-preact';
import type { VNode } from 'preact';
import { playerName } from '../../logic/match/players';
import { spacedCode } from '../../logic/online/codes';
import { heldSeats, isWaiting, type Summary } from '../../logic/online/wire';
import { listOf, msg, verbatim, type Message } from '../../logic/text/message';
import { t } from '../../platform/language';
import './table-list.css';

/** How a table stands, or why that is not known. */
export type TableNews = Summary | 'gone' | 'unreachable';

interface ListedTable {
  readonly code: string;
  readonly title: Message;
  /** Null until its server has answered. */
  readonly news: TableNews | null;
  readonly forget: () => void;
}

/** The menu's games across devices. They keep their order, so that none moves under a finger. */
export function TableList({ tables }: { readonly tables: readonly ListedTable[] }): VNode {
  return (
    <ul class="table-list" aria-label={t('Your tables')}>
      {tables.map(({ code, title, news, forget }) => {
        const [text, isDue] = stateOf(news);
        const others =
          typeof news === 'object' ? (news?.seats.filter((seat) => !seat.isFree && !seat.key) ?? []) : [];
        const label = listOf(
          [title, others.length > 0 ? listOf(others.map(playerName)) : verbatim(spacedCode(code))],
          'dots',
        );
        return (
          <li key={code} class="card" data-due={isDue}>
            <a href={`#/join/${code}`}>
              <strong>{t(label)}</strong> <span>{t(text)}</span>
            </a>
            <button
              type="button"
              class="button square"
              aria-label={t('Forget {table}', { table: label })}
              onClick={forget}
            >
              <X size={18} />
            </button>
          </li>
        );
      })}
    </ul>
  );
}

/** What a table is waiting for, and whether that is this device. */
function stateOf(news: TableNews | null): readonly [Message, boolean] {
  if (news === null) return [msg('Asking the server…'), false];
  if (news === 'gone') return [msg('No longer on the server'), false];
  if (news === 'unreachable') return [msg('Its server does not answer'), false];
  const { toAct, seats, isAsked } = news;
  const held = heldSeats(news);
  if (isWaiting(news)) return [msg('Waiting for players'), false];
  if (toAct === null)
    return seats.some(({ wantsRematch }) => wantsRematch) && held.some((seat) => !seats[seat].wantsRematch)
      ? [msg('A rematch is offered'), true]
      : [msg('Finished'), false];
  if (held.includes(toAct) && seats[toAct].kind === 'human') return [msg('Your turn'), true];
  return isAsked
    ? [msg('An offer needs your answer'), true]
    : [msg('{name}’s move', { name: playerName(seats[toAct]) }), false];
}
