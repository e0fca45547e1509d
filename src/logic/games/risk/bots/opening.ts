import { isFront, territoriesOf } from '../board';
import { graphOf } from '../map/graph';
import type { Territory } from '../map/types';
import type { MoveOf, View } from '../types';
import { missionOf } from './objective';
import { bestOf } from './strategy';

/** The free territory that does most towards a continent, or most to keep a rival from one. */
export function bestClaim(view: View): MoveOf<'claim'> {
  const { map, owners, armies, turn } = view;
  const free = [...owners.keys()].filter((territory) => armies[territory] === 0);
  const worths = graphOf(map).members.map((members, continent) => {
    const taken = members.filter((member) => armies[member] > 0);
    const left = members.length - taken.length;
    const foreign = taken.filter((member) => owners[member] !== turn);
    const isRivals =
      foreign.length === taken.length && new Set(foreign.map((some) => owners[some])).size === 1;
    const prize = worthOf(view, continent);
    return Math.max(prize / (left + 2.5 * foreign.length), isRivals && left === 1 ? 2 * prize : 0);
  });
  const friends = (territory: Territory): number =>
    map.territories[territory].neighbours.filter((other) => owners[other] === turn).length;
  const territory = bestOf(free, (some) => worths[map.territories[some].continent] + 0.01 * friends(some));
  return { type: 'claim', territory: territory ?? free[0] };
}

/** A capital in the continent that is easiest to take, and by preference one whose garrison can attack. */
export function bestCapital(view: View): MoveOf<'capital'> {
  const { map, owners, turn } = view;
  const { members, entrances } = graphOf(map);
  const worths = members.map(
    (inside, continent) =>
      worthOf(view, continent) / (1 + inside.filter((some) => owners[some] !== turn).length),
  );
  const owned = territoriesOf(view, turn);
  const territory = bestOf(
    owned,
    (some) =>
      worths[map.territories[some].continent] * (isFront(view, some) ? 1 : 0.9) -
      0.001 * entrances[some].length,
  );
  return { type: 'capital', territory: territory ?? owned[0] };
}

function worthOf(view: View, continent: number): number {
  const { bonus } = view.map.continents[continent];
  const urge = missionOf(view)?.continents.includes(continent) ? 2 : 1;
  return (urge * (Math.max(bonus, 0) + 1)) / (2 + graphOf(view.map).gates[continent].length);
}
