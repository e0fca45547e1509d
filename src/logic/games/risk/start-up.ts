import { Random } from '../../match/random';
import { accept, refuse, type Result } from '../../result';
import { PLAYERS } from './board';
import { freshPack } from './cards';
import type { HouseRules, Options, State } from './types';

/** No house rule in force. These are Parlour's defaults, and differ from the printed rules. */
export const STANDARD_RULES: HouseRules = {
  setsByFives: false,
  fortifyNeighboursOnly: false,
  moveInDice: false,
  roundLimit: null,
};

/** The shortest and the longest round limit. */
export const ROUND_LIMIT = { min: 1, max: 1000 } as const;

const WORLD_SIZE = 42;

/** Each player's armies at the start, counting those on the territories dealt. */
export function startingArmies(players: number, territories: number): number {
  return Math.round((50 - 5 * players) * Math.max(1, territories / WORLD_SIZE));
}

/** Why these options make no game, or null if they do. */
export function optionsFault({ map, roles, house, first }: Options): string | null {
  const [players, territories] = [roles.length, map.territories.length];
  const limit = house.roundLimit ?? ROUND_LIMIT.min;
  if (players < PLAYERS.min || players > PLAYERS.max)
    return `Risk is for ${PLAYERS.min} to ${PLAYERS.max} players.`;
  if (players > territories)
    return `${map.name} has only ${territories} territories: too few for ${players} players.`;
  if (first !== 'random' && roles[first] === undefined) return 'The first turn belongs to no player.';
  if (Number.isInteger(limit) && limit >= ROUND_LIMIT.min && limit <= ROUND_LIMIT.max) return null;
  return `The round limit must be a whole number from ${ROUND_LIMIT.min} to ${ROUND_LIMIT.max}.`;
}

/** Deals the territories, with one army on each. */
export function deal(options: Options, seed: number): Result<State> {
  const fault = optionsFault(options);
  if (fault !== null) return refuse(fault);
  const { map, roles, house } = options;
  const random = Random.fromSeed(seed);
  const first = options.first === 'random' ? random.below(roles.length) : options.first;
  // The deal runs backwards, so that any odd territories make up for moving last.
  const owners = random.shuffled(
    map.territories.map((_, index) => (first + roles.length - 1 - (index % roles.length)) % roles.length),
  );
  const allowance = startingArmies(roles.length, owners.length);
  const reserves = roles.map((_, seat) => allowance - owners.filter((owner) => owner === seat).length);
  return accept({
    map,
    house,
    roles,
    alwaysMost: roles.map(() => false),
    owners,
    armies: owners.map(() => 1),
    first,
    turn: first,
    round: 0,
    lastChange: 0,
    phase: { name: 'deploy', reserves },
    lastBattle: null,
    hasConquered: false,
    hasCardBonus: false,
    setsTraded: 0,
    outcome: null,
    hands: roles.map(() => []),
    deck: freshPack(map),
    discards: [],
    random: random.state,
  });
}
