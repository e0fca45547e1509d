import type { NewGame } from '../../host/new-game';
import {
  choice,
  integer,
  list,
  NAME,
  readOptions,
  toggle,
  type Filled,
  type Query,
  type ValuesOf,
} from '../../match/options';
import { ALIASES, asPerson, computer, human, type Player } from '../../match/players';
import { matchScore, type Save } from '../../match/save';
import { msg, type Message } from '../../text/message';
import { PLAYERS } from './board';
import { BEHAVIOURS } from './bots/behaviours';
import { SEAT_STYLES } from './colours';
import type { RiskMap } from './map/types';
import { ROUND_LIMIT } from './start-up';
import type { HouseRules, Options, Risk, Role } from './types';

/** What each kind of player is called. */
export function kindName(kind: SeatChoice['kind'] | 'remote'): Message {
  if (kind === 'remote') return msg('Other device');
  return kind === 'human' ? msg('Human') : ALIASES[kind];
}

/** One row of the set-up form. */
export interface SeatChoice {
  readonly kind: (typeof OPTIONS.players.choices)[number];
  readonly name: string;
}

/** The set-up form. `map` is the id of a built-in map, or of one in the library. */
export interface SetUp {
  readonly map: string;
  readonly players: readonly SeatChoice[];
  readonly randomFirst: boolean;
  readonly house: HouseRules;
}

/** The house rules, by their names in a link and on the command line. A limit of 0 rounds is none. */
export const HOUSE_OPTIONS = {
  fives: toggle(false),
  neighbours: toggle(false),
  movein: toggle(false),
  rounds: integer({ min: 0, max: ROUND_LIMIT.max }, 0),
};

/** The set-up's options, by their names in a link. It also takes `map`, and a name for each seat from `name1` on. */
export const OPTIONS = {
  players: list(['human', ...BEHAVIOURS], PLAYERS, ['human', 'aggressive', 'benevolent', 'random'], {
    remote: 'human',
  }),
  first: choice(['1', 'random'], '1'),
  ...HOUSE_OPTIONS,
};

/** The form filled in from a link. The first of the maps is the default. */
export function readSetUp(query: Query, maps: readonly string[]): Filled<SetUp> {
  const { values, faults } = readOptions({ map: choice(maps, maps[0]), ...OPTIONS }, query);
  const names = readOptions(
    Object.fromEntries(values.players.map((_, seat) => [`name${seat + 1}`, NAME])),
    query,
  );
  const players = values.players.map((kind, seat) => ({ kind, name: names.values[`name${seat + 1}`] }));
  return {
    values: { map: values.map, players, randomFirst: values.first === 'random', house: houseRulesOf(values) },
    faults: [...faults, ...names.faults],
  };
}

/** The query that `readSetUp` turns back into this form. */
export function setUpQuery({ map, players, randomFirst, house }: SetUp): Query {
  return {
    map,
    players: players.map(({ kind }) => kind).join(),
    ...Object.fromEntries(players.map(({ name }, seat) => [`name${seat + 1}`, name])),
    first: randomFirst ? 'random' : '1',
    ...houseQuery(house),
  };
}

/** The house rules that some options choose. */
export function houseRulesOf({
  fives,
  neighbours,
  movein,
  rounds,
}: ValuesOf<typeof HOUSE_OPTIONS>): HouseRules {
  return {
    setsByFives: fives,
    fortifyNeighboursOnly: neighbours,
    moveInDice: movein,
    roundLimit: rounds || null,
  };
}

/** The query of a link to these rules. It names only those in force. */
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
export function rematch(save: Save<Risk>): NewGame<Risk> {
  const { map, roles, house, first } = save.start;
  return {
    options: { map, roles, house, first: (first + 1) % roles.length },
    series: matchScore(save),
    seats: save.seats.map((player, seat) => (roles[seat] === 'human' ? asPerson(player) : player)),
  };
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
