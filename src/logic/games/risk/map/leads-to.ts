import { listOf, msg, type Message, type Value } from '../../../text/message';

const MOST_NAMED = 20;

/** Where a territory leads, as a sentence. On a very dense map it names only the first few neighbours. */
export function leadsTo(neighbours: readonly number[], nameOf: (territory: number) => Value): Message {
  if (neighbours.length === 0) return msg('Leads to nowhere.');
  const names = listOf(
    neighbours.slice(0, MOST_NAMED).map((other) => nameOf(other)),
    'commas',
  );
  const more = neighbours.length - MOST_NAMED;
  return more > 0
    ? msg('Leads to {names} and {more, number, ::group-off} more.', { names, more })
    : msg('Leads to {names}.', { names });
}
