import type { Random } from '../../match/random';
import type { Seat } from '../../match/rules';
import { continentsOf, startingArmies, WORLD_SIZE, type Board } from './board';
import { graphOf } from './map/graph';
import type { RiskMap } from './map/types';

/** What wins the game for one player. With a `target`, the rest applies only once someone else has destroyed them. */
export interface Mission {
  readonly target: Seat | null;
  /** How many territories to hold, each with at least `armies`. */
  readonly territories: number;
  readonly armies: number;
  readonly continents: readonly number[];
  /** How many other continents to hold as well. */
  readonly anyContinents: number;
}

/** A mission that asks for nothing, from which the others are made. */
export const NO_DEMANDS: Mission = {
  target: null,
  territories: 0,
  armies: 1,
  continents: [],
  anyContinents: 0,
};

// The share of the map that each kind of mission asks for, by the number of players. `npm run bench` checks that they are even.
const SHARES = [
  { land: 0.81, garrisoned: 0, continents: 0.6 },
  { land: 0.66, garrisoned: 0.47, continents: 0.44 },
  { land: 0.57, garrisoned: 0.43, continents: 0.38 },
  { land: 0.48, garrisoned: 0.38, continents: 0.34 },
  { land: 0.43, garrisoned: 0.33, continents: 0.3 },
];
const CONTINENTS_LEEWAY = 0.15;
// With fewer, destroying one player is most of conquering the map.
const FEWEST_FOR_A_FEUD = 4;
const TRIES = 30;

/** A secret mission for each player: from the map's own as far as they go, and otherwise made to fit it. */
export function dealMissions(map: RiskMap, players: number, random: Random): Mission[] {
  const own = random.shuffled(map.cards?.missions.filter((some) => isContest(some, map, players)) ?? []);
  const missions: Mission[] = [];
  for (let seat = 0; seat < players; seat++) {
    const mission = own.pop() ?? madeToFit(map, players, seat, missions, random);
    missions.push(mission.target === seat ? { ...mission, target: null } : mission);
  }
  return missions;
}

/** Whether a player has done what their mission asks. */
export function isAccomplished(board: Board, seat: Seat, mission: Mission): boolean {
  const { target, territories, continents, anyContinents } = mission;
  if (target !== null) return !board.owners.includes(target);
  if (territories > 0 && garrisoned(board, seat, mission) < territories) return false;
  const held = continents.length + anyContinents > 0 ? continentsOf(board, seat) : [];
  return continents.every((some) => held.includes(some)) && held.length >= continents.length + anyContinents;
}

/** How many of a player's territories have the armies that their mission asks for. */
export function garrisoned({ owners, armies }: Board, seat: Seat, mission: Mission): number {
  let count = 0;
  for (let territory = 0; territory < owners.length; territory++)
    if (owners[territory] === seat && armies[territory] >= mission.armies) count++;
  return count;
}

/** Whether a mission names only what a map has, and asks for something. */
export function isPossibleOn(map: RiskMap, { territories, continents, anyContinents }: Mission): boolean {
  const wanted = new Set(continents).size + anyContinents;
  return (
    territories + wanted > 0 &&
    territories <= map.territories.length &&
    wanted <= map.continents.length &&
    continents.every((continent) => continent < map.continents.length)
  );
}

/** False for a mission against an empty seat, or one that the start-up alone would accomplish. */
function isContest(mission: Mission, { territories: { length } }: RiskMap, players: number): boolean {
  const { target, territories, armies, continents, anyContinents } = mission;
  const isGiven =
    continents.length + anyContinents === 0 &&
    territories <= Math.ceil(length / players) &&
    territories * armies <= 1.25 * startingArmies(players, length);
  return (target ?? 0) < players && !isGiven;
}

function madeToFit(
  map: RiskMap,
  players: number,
  seat: Seat,
  dealt: readonly Mission[],
  random: Random,
): Mission {
  const size = map.territories.length;
  const shares = SHARES[players - 2];
  const part = (share: number): number =>
    Math.min(Math.max(Math.round(share * size), Math.ceil(size / players) + 1), size);
  // A small map has as many armies as a large one, so its land falls faster.
  const crowding = 0.6 * Math.max(1 - size / WORLD_SIZE, 0);
  const raised = (share: number): number => share + crowding * (1 - share);
  const land = { ...NO_DEMANDS, territories: part(raised(shares.land)) };
  const isNew = (mission: Mission): boolean =>
    !dealt.some((some) => String(some.continents) === String(mission.continents));
  const kind = random.below(players < FEWEST_FOR_A_FEUD ? 4 : 5);
  if (kind === 0) return land;
  // In a duel, whoever stops to garrison their land loses it.
  if (kind === 1 && players === 2) return land;
  if (kind === 1) return { ...NO_DEMANDS, territories: part(shares.garrisoned), armies: 2 };
  if (kind === 4) {
    const targets = [...Array(players).keys()].filter(
      (other) => other !== seat && !dealt.some(({ target }) => target === other),
    );
    return targets.length > 0 ? { ...land, target: random.pick(targets) } : land;
  }
  for (let attempt = 0; attempt < TRIES; attempt++) {
    const continents = continentsOfSize(map, shares.continents * (1 + crowding / 2) * size, random);
    if (continents.length > 0 && isNew({ ...NO_DEMANDS, continents })) return { ...NO_DEMANDS, continents };
  }
  return land;
}

/** Some continents that have about so many territories together; none if this draw does not come to that. */
function continentsOfSize(map: RiskMap, wanted: number, random: Random): number[] {
  const { members } = graphOf(map);
  const chosen: number[] = [];
  let size = 0;
  for (const continent of random.shuffled([...members.keys()])) {
    if (size + members[continent].length > wanted * (1 + CONTINENTS_LEEWAY)) continue;
    chosen.push(continent);
    size += members[continent].length;
    if (size >= wanted * (1 - CONTINENTS_LEEWAY)) return chosen.toSorted((a, b) => a - b);
  }
  return [];
}
