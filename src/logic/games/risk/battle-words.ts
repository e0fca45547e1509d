import { ALIASES, playerName, type Player } from '../../match/players';
import { listOf, msg, sentences, type Message } from '../../text/message';
import { territoryName } from './map/names';
import type { EventOf, Position, Roll } from './types';

/** The name of whoever holds some land, which may be the neutral army. */
export function ownerName(seats: readonly Player[], owner: number): Message {
  return owner < seats.length ? playerName(seats[owner]) : ALIASES.neutral;
}

/** A battle, with its last rolls and each side's losses. */
export function battleInWords(
  event: EventOf<'fought'>,
  seats: readonly Player[],
  { map }: Pick<Position, 'map'>,
): Message {
  const { rollCount, rolls, attackerLost, defenderLost } = event.fight;
  const values = {
    name: playerName(seats[event.seat]),
    from: territoryName(map, event.from),
    to: territoryName(map, event.to),
    rolls: listOf(rolls.map(rollInWords), 'commas'),
    rollCount,
  };
  const loss = (seat: number, lost: number): Message | false =>
    lost > 0 && msg('{name} lost {lost, number}.', { name: ownerName(seats, seat), lost });
  return sentences(
    rollCount > rolls.length
      ? msg(
          '{name} attacked {to} from {from} in {rollCount, plural, one {# roll} other {# rolls}}, ending {rolls}.',
          values,
        )
      : msg('{name} attacked {to} from {from}: {rolls}.', values),
    loss(event.seat, attackerLost),
    loss(event.defender, defenderLost),
  );
}

function rollInWords({ attack, defence }: Roll): Message {
  return msg('{attack} against {defence}', { attack: attack.join('-'), defence: defence.join('-') });
}
