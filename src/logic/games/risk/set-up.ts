import type { NewGame } from '../../host/new-game';
import { choice, list, NAME, readOptions, type Filled, type Query } from '../../match/options';
import { ALIASES, asPerson, computer, human, type Player } from '../../match/players';
import { matchScore, type Save } from '../../match/save';
import { msg, type Message } from '../../text/message';
import { playerCount, PLAYERS } from './board';
import { BEHAVIOURS } from './bots/behaviours';
import { COLOUR_NAMES } from './colours';
import { HOUSE_OPTIONS, houseQuery, houseRulesOf } from './house-rules';
import type { RiskMap } from './map/types';
import type { HouseRules, Options, Risk, Role } from './types';

// A link that names no players has always had the others.
const FRESH_PLAYERS = 'human,medium,easy,easy';

/** What each kind of player is called. */
export function kindName(kind: SeatChoice['kind'] | 'remote'): Message {
  if (kind === 'remote') return msg('Other device');
  return kind === 'human' ? msg('Human') : ALIASES[kind];
}

/** One row of the set-up form. */
export interface SeatChoice {
  readonly kind: (typeof OPTIONS.players.choices)[number];
  readonly name: string;
  /** Its place among the colours. Without one it has its seat's. */
  readonly colour?: number;
}

/** The set-up form. `map` is the id of a built-in map, or of one in the library. */
export interface SetUp {
  readonly map: string;
  readonly players: readonly SeatChoice[];
  readonly randomFirst: boolean;
  readonly house: HouseRules;
}

/** The set-up's options, by their names in a link. It also takes `map`, and a name for each seat from `name1` on. */
export const OPTIONS = {
  players: list(['human', ...BEHAVIOURS], PLAYERS, ['human', 'aggressive', 'benevolent', 'random'], {
    remote: 'human',
  }),
  colours: list(COLOUR_NAMES, PLAYERS, COLOUR_NAMES),
  first: choice(['1', 'random'], '1'),
  ...HOUSE_OPTIONS,
};

/** The form filled in from a link. The first of the maps is the default. */
export function readSetUp(query: Query, maps: readonly string[]): Filled<SetUp> {
  const { values, faults } = readOptions(
    { map: choice(maps, maps[0]), ...OPTIONS },
    Object.keys(query).length === 0 ? { players: FRESH_PLAYERS } : query,
  );
  // A colour that is named twice, or not at all, gives way to the first that is free.
  const colours = [...new Set([...values.colours, ...COLOUR_NAMES])].map((name) =>
    COLOUR_NAMES.indexOf(name),
  );
  const names = readOptions(
    Object.fromEntries(values.players.map((_, seat) => [`name${seat + 1}`, NAME])),
    query,
  );
  const players = values.players.map((kind, seat) => ({
    kind,
    name: names.values[`name${seat + 1}`],
    colour: colours[seat],
  }));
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
    colours: coloursChosen(players)
      .map((colour) => COLOUR_NAMES[colour])
      .join(),
    first: randomFirst ? 'random' : '1',
    ...houseQuery(house),
  };
}

/** Each player's place among the colours. */
export function coloursChosen(players: readonly SeatChoice[]): number[] {
  return players.map(({ colour }, seat) => colour ?? seat);
}

/** The players for a form. A blank name becomes the colour, or "You" for the only human. Alike names are numbered. */
export function seatsOf({ players }: Pick<SetUp, 'players'>): Player[] {
  const humans = players.filter(({ kind }) => kind === 'human').length;
  const seats = players.map(({ kind, name, colour }, seat) =>
    kind === 'human' ? human(name, humans > 1 ? COLOUR_NAMES[colour ?? seat] : 'you') : computer(kind, kind),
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
    colours: coloursChosen(setUp.players),
    house: setUp.house,
    first: setUp.randomFirst ? 'random' : 0,
  };
}

/** The same game again, with humans back in their seats and the next player to start. */
export function rematch(save: Save<Risk>): NewGame<Risk> {
  const { map, house, first } = save.start;
  const players = playerCount(save.start);
  const [roles, colours] = [save.start.roles.slice(0, players), save.start.colours.slice(0, players)];
  return {
    options: { map, roles, colours, house, first: (first + 1) % players },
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
