import { LinkReader, type Query } from '../../match/link';
import { ALIASES, computer, human, type Player } from '../../match/players';
import type { Save } from '../../match/save';
import { msg, type Message } from '../../text/message';
import { PLAYERS } from './board';
import { BEHAVIOURS } from './bots/behaviours';
import { SEAT_STYLES } from './colours';
import type { RiskMap } from './map/types';
import { ROUND_LIMIT } from './start-up';
import type { HouseRules, Options, Risk, Role } from './types';

/** Who can take a seat. */
export const PLAYER_KINDS = ['human', ...BEHAVIOURS] as const;

/** What each kind of player is called. */
export function kindName(kind: SeatChoice['kind']): Message {
  return kind === 'human' ? msg('Human') : ALIASES[kind];
}

/** One row of the set-up form. */
export interface SeatChoice {
  readonly kind: (typeof PLAYER_KINDS)[number];
  readonly name: string;
}

/** The set-up form. `map` is the id of a built-in map, or of one in the library. */
export interface SetUp {
  readonly map: string;
  readonly players: readonly SeatChoice[];
  readonly randomFirst: boolean;
  readonly house: HouseRules;
}

const USUAL_TABLE = ['human', 'aggressive', 'benevolent', 'random'] as const;

/** The form filled in from a link, and what was wrong with the link. The first of the maps is the default. */
export function readSetUp(
  query: Query,
  maps: readonly string[],
): { readonly setUp: SetUp; readonly faults: readonly Message[] } {
  const link = new LinkReader(query);
  const setUp: SetUp = {
    map: link.choice('map', maps, maps[0]),
    players: link
      .list('players', PLAYER_KINDS, PLAYERS, USUAL_TABLE)
      .map((kind, seat) => ({ kind, name: link.name(`name${seat + 1}`, '') })),
    randomFirst: link.choice('first', ['1', 'random'], '1') === 'random',
    house: readHouse(link),
  };
  return { setUp, faults: link.faults };
}

/** The query that `readSetUp` turns back into this form. */
export function queryOf({ map, players, randomFirst, house }: SetUp): Query {
  return {
    map,
    players: players.map(({ kind }) => kind).join(),
    ...Object.fromEntries(players.map(({ name }, seat) => [`name${seat + 1}`, name])),
    first: randomFirst ? 'random' : '1',
    ...houseQuery(house),
  };
}

/** The house rules in a link. */
export function readHouse(link: LinkReader): HouseRules {
  return {
    setsByFives: link.toggle('fives', false),
    fortifyNeighboursOnly: link.toggle('neighbours', false),
    moveInDice: link.toggle('movein', false),
    roundLimit: link.integer('rounds', { min: 0, max: ROUND_LIMIT.max }, 0) || null,
  };
}

/** The query that `readHouse` turns back into these rules. It names only those in force. */
export function houseQuery({
  setsByFives,
  fortifyNeighboursOnly,
  moveInDice,
  roundLimit,
}: HouseRules): Query {
  const rules = Object.entries({
    fives: setsByFives,
    neighbours: fortifyNeighboursOnly,
    movein: moveInDice,
    rounds: roundLimit,
  });
  return Object.fromEntries(
    rules.filter(([, value]) => value).map(([key, value]) => [key, value === true ? 'on' : String(value)]),
  );
}

/** The players for a form. A blank name becomes the colour, or "You" for the only human. Alike names are numbered. */
export function seatsOf({ players }: Pick<SetUp, 'players'>): Player[] {
  const humans = players.filter(({ kind }) => kind === 'human').length;
  const seats = players.map(({ kind, name }, seat) =>
    kind === 'human' ? human(name, humans > 1 ? SEAT_STYLES[seat].alias : 'you') : computer(kind, kind),
  );
  const names = seats.map(({ name, alias }) => (alias ?? name).toLowerCase());
  return seats.map((player, seat) => {
    const alike = [...names.keys()].filter((other) => names[other] === names[seat]);
    if (alike.length === 1) return player;
    const number = alike.indexOf(seat) + 1;
    return player.alias ? { ...player, number } : { ...player, name: `${player.name} ${number}` };
  });
}

/** The rules' options for a form. */
export function optionsOf(setUp: SetUp, map: RiskMap): Options {
  return {
    map,
    roles: seatsOf(setUp).map(roleOf),
    house: setUp.house,
    first: setUp.randomFirst ? 'random' : 0,
  };
}

/** The same game again, with humans back in their seats and the next player to start. */
export function rematchOf({ start, seats }: Save<Risk>): { options: Options; seats: Player[] } {
  const { map, roles, house, first } = start;
  return {
    options: { map, roles, house, first: (first + 1) % roles.length },
    seats: seats.map((player, seat) => (roles[seat] === 'human' ? asHuman(player) : player)),
  };
}

/** Who sits in a human's seat once it has been handed to the computer. */
export function standIn(player: Player, seat: number, level: string): Player {
  const colour = player.alias === 'you' && { alias: SEAT_STYLES[seat].alias };
  return { ...player, ...colour, kind: 'bot', level };
}

/** Why a save's players are not those that its game expects, or null if they are. */
export function seatingFault({ seats, snapshot }: Save<Risk>): Message | null {
  const fits = seats.every(
    (player, seat) => roleOf(player) === snapshot.roles[seat].replace('resigned', 'human'),
  );
  return fits ? null : msg('its players do not match the game');
}

/** What the rules need to know of a player. */
export function roleOf(player: Player): Role {
  return player.kind === 'human' ? 'human' : player.level === 'cheater' ? 'cheater' : 'computer';
}

function asHuman({ name, alias, number, player }: Player): Player {
  return { kind: 'human', name, player, ...(alias && { alias }), ...(number && { number }) };
}
