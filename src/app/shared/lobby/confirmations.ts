import type { Player } from '../../../logic/match/players';
import { hasSeat } from '../../../logic/players/people';
import { listOf, msg, sentences, type Message } from '../../../logic/text/message';
import { accounts, owner } from '../../../platform/players/current-player';
import { confirmLoss } from '../../../ui/dialogs/dialogs';

export function confirmReplacing(seats: readonly Player[], caption: Message): Promise<boolean> {
  const others = otherAccountsIn(seats);
  const loss = others
    ? msg('It will be deleted, for {others} too, unless you have saved it under a name.', { others })
    : msg('It will be deleted, unless you have saved it under a name.');
  const text = sentences(msg('You have not finished it ({caption}).', { caption }), loss);
  return confirmLoss(msg('Replace the game in progress?'), text, msg('Replace'));
}

export function confirmAbandoning(seats: readonly Player[]): Promise<boolean> {
  const others = otherAccountsIn(seats);
  const text = others
    ? msg('It will be deleted, for {others} too, with its match score.', { others })
    : msg('It will be deleted, with its match score.');
  return confirmLoss(msg('Abandon this game?'), text, msg('Abandon'));
}

function otherAccountsIn(seats: readonly Player[]): Message | null {
  const others = accounts.peek().filter(({ id }) => id !== owner.peek() && hasSeat(seats, id));
  return others.length > 0 ? listOf(others.map(({ name }) => name)) : null;
}
