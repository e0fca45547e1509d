import { playerName, type Player } from '../../match/players';
import type { Seat } from '../../match/rules';
import { listOf, msg, sentences, type Message } from '../../text/message';
import { graphOf } from './map/graph';
import { continentName, territoryName } from './map/names';
import type { Territory } from './map/types';
import { describe } from './narration';
import type { GameEvent, Position } from './types';

const MOST_NAMED = 4;

/** What the others' turns did to a player since their own last one. Null if there have been none. */
export function recap(
  history: readonly GameEvent[],
  position: Position,
  seats: readonly Player[],
  seat: Seat,
): Message | null {
  const events = history.slice(
    history.findLastIndex((event) => event.type === 'turn-ended' && event.seat === seat) + 1,
  );
  if (!events.some(({ type }) => type === 'turn-ended')) return null;
  const lost: Territory[] = [];
  const attackers = new Set<Seat>();
  let [fallen, destroyed, isDefending] = [0, 0, false];
  for (const event of events) {
    if (event.type === 'fought') isDefending = event.defender === seat;
    if (event.type === 'fought' && isDefending) {
      attackers.add(event.seat);
      fallen += event.fight.defenderLost;
      destroyed += event.fight.attackerLost;
    }
    if (event.type === 'conquered' && isDefending && event.seat !== seat) lost.push(event.to);
    for (const { to, loser } of event.type === 'overran' ? event.routes : []) {
      if (loser !== seat) continue;
      lost.push(to);
      attackers.add(event.seat);
    }
  }
  const names = listOf([...attackers].map((attacker) => playerName(seats[attacker])));
  return sentences(
    attackers.size === 0 ? msg('Nobody attacked you.') : msg('You were attacked by {names}.', { names }),
    attackers.size > 0 && landLost(position, seat, lost),
    fallen + destroyed > 0 &&
      msg('You lost {fallen, plural, one {# army} other {# armies}}, and destroyed {destroyed, number}.', {
        fallen,
        destroyed,
      }),
    ...events.map((event) => event.type === 'eliminated' && describe(event, seats, position)),
  );
}

function landLost({ map, owners, capitals }: Position, seat: Seat, lost: readonly Territory[]): Message {
  if (lost.length === 0) return msg('You held all your land.');
  const broken = graphOf(map).members.flatMap((members, continent) =>
    members.some((member) => lost.includes(member)) &&
    members.every((member) => owners[member] === seat || lost.includes(member))
      ? continentName(map, continent)
      : [],
  );
  return sentences(
    lost.length > MOST_NAMED
      ? msg('{count, plural, one {# territory} other {# territories}} of yours fell.', { count: lost.length })
      : msg('{territories} fell.', {
          territories: listOf(lost.map((territory) => territoryName(map, territory))),
        }),
    lost.some((territory) => territory === capitals.at(seat)) && msg('Your capital is lost.'),
    broken.length > 0 && msg('You no longer hold {continents}.', { continents: listOf(broken) }),
  );
}
