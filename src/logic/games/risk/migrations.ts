import * as v from 'valibot';
import type { Migration } from '../../match/rules';
import { STANDARD_RULES } from './start-up';

const oldState = v.looseObject({ house: v.unknown(), roles: v.array(v.unknown()) });

/** House rules from before there were modes, as they are now. */
export function upgradeHouse(house: unknown): unknown {
  if (!v.is(v.looseObject({ setsByFives: v.boolean() }), house)) return house;
  const { mode, fog, claim, neutralArmy, fortifyUnlimited } = STANDARD_RULES;
  const cards = house.setsByFives ? 'fives' : 'rising';
  return { ...house, mode, cards, fog, claim, neutralArmy, fortifyUnlimited };
}

/** The upgrades of Risk's saves. Version 1 had one way to win, and a colour for each seat. */
export const MIGRATIONS: readonly Migration[] = [
  (save) => ({ ...save, start: withModes(save['start']), snapshot: withModes(save['snapshot']) }),
];

function withModes(state: unknown): unknown {
  if (!v.is(oldState, state)) return state;
  const colours = [...state.roles.keys()];
  return { ...state, house: upgradeHouse(state.house), colours, capitals: [], missions: [] };
}
