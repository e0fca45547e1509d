import { choice, integer, toggle, type Query, type ValuesOf } from '../../match/options';
import { msg, type Message } from '../../text/message';
import { ROUND_LIMIT, STANDARD_RULES } from './start-up';
import { CARD_VALUES, MODES, type HouseRules } from './types';

/** The house rules, by their names in a link and on the command line. `fives` is short for `cards=fives`. */
export const HOUSE_OPTIONS = {
  mode: choice(MODES, 'conquest'),
  cards: choice(CARD_VALUES, 'rising'),
  fives: toggle(false),
  fog: toggle(false),
  claim: toggle(false),
  neutral: toggle(false),
  neighbours: toggle(false),
  unlimited: toggle(false),
  movein: toggle(false),
  rounds: integer({ min: 0, max: ROUND_LIMIT.max }, 0),
};

/** A set of house rules that has a name. */
export interface Preset {
  readonly name: Message;
  readonly note: Message;
  readonly house: HouseRules;
}

/** The presets, by their ids. The first is the default. */
export const PRESETS: Readonly<Record<string, Preset>> = {
  classic: preset(msg('Classic'), msg('Conquer the whole map.'), {}),
  quick: preset(msg('Quick game'), msg('Hold the most land after eight rounds, or take every capital.'), {
    mode: 'capitals',
    cards: 'fives',
    roundLimit: 8,
  }),
  missions: preset(msg('Secret missions'), msg('Be the first to carry out your secret mission.'), {
    mode: 'missions',
  }),
  capitals: preset(msg('Capitals'), msg('Choose a capital, and then hold everyone’s.'), { mode: 'capitals' }),
  fog: preset(msg('Fog of war'), msg('See only your own land and its neighbours.'), { fog: true }),
  printed: preset(
    msg('Printed rules'),
    msg('Claim land in turn, move in the dice rolled, and fortify to neighbours.'),
    {
      claim: true,
      moveInDice: true,
      fortifyNeighboursOnly: true,
    },
  ),
};

/** The id of the preset that these rules are, if any. */
export function presetOf(house: HouseRules): string | undefined {
  const query = JSON.stringify(houseQuery(house));
  return Object.keys(PRESETS).find((id) => JSON.stringify(houseQuery(PRESETS[id].house)) === query);
}

/** The house rules that some options choose. A limit of 0 rounds is none. */
export function houseRulesOf(values: ValuesOf<typeof HOUSE_OPTIONS>): HouseRules {
  return {
    mode: values.mode,
    cards: values.fives && values.cards === 'rising' ? 'fives' : values.cards,
    fog: values.fog,
    claim: values.claim,
    neutralArmy: values.neutral,
    fortifyNeighboursOnly: values.neighbours,
    fortifyUnlimited: values.unlimited,
    moveInDice: values.movein,
    roundLimit: values.rounds || null,
  };
}

/** The query of a link to these rules. It names only those in force. */
export function houseQuery(house: HouseRules): Query {
  const rules = Object.entries({
    mode: house.mode !== 'conquest' && house.mode,
    cards: house.cards === 'fixed' && house.cards,
    fives: house.cards === 'fives',
    fog: house.fog,
    claim: house.claim,
    neutral: house.neutralArmy,
    neighbours: house.fortifyNeighboursOnly,
    unlimited: house.fortifyUnlimited,
    movein: house.moveInDice,
    rounds: house.roundLimit,
  });
  return Object.fromEntries(
    rules.filter(([, value]) => value).map(([key, value]) => [key, value === true ? 'on' : String(value)]),
  );
}

function preset(name: Message, note: Message, rules: Partial<HouseRules>): Preset {
  return { name, note, house: { ...STANDARD_RULES, ...rules } };
}
