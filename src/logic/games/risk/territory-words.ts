import type { Player } from '../../match/players';
import { msg, sentences, type Message } from '../../text/message';
import { ownerName } from './battle-words';
import { HIDDEN } from './board';
import { leadsTo } from './map/leads-to';
import { continentName, territoryName } from './map/names';
import type { Territory } from './map/types';
import type { Position } from './types';

/** A territory's name for screen readers: `Peru: You, 3 armies`. */
export function territoryLabel(position: Position, seats: readonly Player[], territory: Territory): Message {
  const { map, owners, armies, capitals } = position;
  const values = { territory: territoryName(map, territory), capital: String(capitals.includes(territory)) };
  if (owners[territory] === HIDDEN)
    return msg('{territory}: in the fog{capital, select, true {, a capital} other {}}', values);
  if (armies[territory] === 0) return msg('{territory}: free', { territory: values.territory });
  return msg(
    '{territory}: {owner}, {armies, plural, one {# army} other {# armies}}{capital, select, true {, a capital} other {}}',
    { ...values, owner: ownerName(seats, owners[territory]), armies: armies[territory] },
  );
}

/** Where a territory lies and what it leads to. */
export function surroundings({ map }: Pick<Position, 'map'>, territory: Territory): Message {
  const { continent, neighbours } = map.territories[territory];
  return sentences(
    msg('In {continent}.', { continent: continentName(map, continent) }),
    leadsTo(neighbours, (other) => territoryName(map, other)),
  );
}

/** Who holds a territory, with how many armies, and its surroundings. */
export function aboutTerritory(position: Position, seats: readonly Player[], territory: Territory): Message {
  return sentences(
    msg('{holding}.', { holding: territoryLabel(position, seats, territory) }),
    surroundings(position, territory),
  );
}
