import type { Playing } from '../match/match';
import type { Player } from '../match/players';
import type { GameTypes, Rules, Seat } from '../match/rules';
import type { Save } from '../match/save';
import { waitFor } from '../match/status';
import { msg, type Message } from '../text/message';
import { revisionOf } from './frames';
import type { OnlinePlay, Request } from './protocol';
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
  online?: OnlinePlay,
): Message | null {
  if ((type === 'interrupt' || type === 'redo') && (online || peopleElsewhere(save, held).length > 0))
    return msg('That needs every player to be at this screen.');
  if (type === 'interrupt' || type === 'retry') return null;
  const kind = type === 'take-back' && online ? 'bot' : 'human';
  if (seat === null || !held.includes(seat) || save.seats.at(seat)?.kind !== kind)
    return msg('That is not your seat.');
  if (type === 'hint' && online?.allowsHints === false) return msg('Hints are off at this table.');
  // The computer may move faster than its seat's person can ask for it back.
  return revision === revisionOf(save) || type === 'take-back'
    ? null
    : msg('The game has moved on since then.');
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
