import type { Playing } from '../match/match';
import type { Player } from '../match/players';
import type { GameTypes, Rules, Seat } from '../match/rules';
import type { Save } from '../match/save';
import { waitFor } from '../match/status';
import { msg, type Message } from '../text/message';
import { revisionOf } from './frames';
import type { Request } from './protocol';
import { humanSeats } from './seats';

/** The people who play at other screens than the one that holds these seats. */
export function peopleElsewhere({ seats }: Save, held: readonly Seat[]): Seat[] {
  return humanSeats(seats).filter((seat) => !held.includes(seat));
}

/** Why a screen that holds some seats may not make a request, or null if it may. */
export function requestFault(
  save: Save,
  held: readonly Seat[],
  { seat, revision, command: { type } }: Request<GameTypes>,
): Message | null {
  if ((type === 'interrupt' || type === 'redo') && peopleElsewhere(save, held).length > 0)
    return msg('That needs every player to be at this screen.');
  if (type === 'interrupt' || type === 'retry') return null;
  if (seat === null || !held.includes(seat) || save.seats.at(seat)?.kind !== 'human')
    return msg('That is not your seat.');
  return revision === revisionOf(save) ? null : msg('The game has moved on since then.');
}

/** The check that each move is one that its sender may make. */
export function senderCheck<G extends GameTypes>(
  rules: Rules<G>,
  players: readonly Player[],
  isSender: (seat: Seat) => boolean,
): Playing<G>['fault'] {
  return (state, move, toAct) => {
    const senders = rules.senders?.(state, move);
    if (senders) return senders.some(isSender) ? null : msg('That move is not yours to make.');
    return isSender(toAct) ? null : waitFor(players[toAct]);
  };
}
