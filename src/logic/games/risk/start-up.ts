import { Random, type Seed } from '../../match/random';
import { accept, refuse, type Result } from '../../result';
import { msg, type Message } from '../../text/message';
import { PLAYERS } from './board';
import { freshPack } from './cards';
import { mapName } from './map/names';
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
export function optionsFault({ map, roles, house, first }: Options): Message | null {
  const players = roles.length;
  const territories = map.territories.length;
  const limit = house.roundLimit ?? ROUND_LIMIT.min;
  if (players < PLAYERS.min || players > PLAYERS.max)
    return msg('Risk is for {min} to {max} players.', PLAYERS);
  if (players > territories)
    return msg(
      '{map} has only {territories, plural, one {# territory} other {# territories}}: too few for {players, plural, one {# player} other {# players}}.',
      { map: mapName(map), territories, players },
    );
  if (first !== 'random' && roles[first] === undefined) return msg('The first turn belongs to no player.');
  if (Number.isInteger(limit) && limit >= ROUND_LIMIT.min && limit <= ROUND_LIMIT.max) return null;
  return msg('The round limit must be a whole number from {min} to {max}.', ROUND_LIMIT);
}

/** Deals the territories, with one army on each. */
export function deal(options: Options, seed: Seed): Result<State> {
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
