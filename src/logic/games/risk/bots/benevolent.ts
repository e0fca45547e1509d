import { fortifiable, territoriesOf } from '../board';
import { spreadArmies } from '../spread-armies';
import type { MoveOf } from '../types';
import { bestOf, type Strategy } from './strategy';

/** Looks after its weakest territories, and never attacks. */
export const benevolent: Strategy = {
  reinforce(view, armies) {
    const owned = territoriesOf(view, view.turn);
    // The start-up asks for one army at a time, which needs no sorting.
    const weakest = armies === 1 ? bestOf(owned, (territory) => -view.armies[territory]) : null;
    return weakest === null ? spreadArmies(view, owned, armies) : [{ territory: weakest, armies }];
  },

  attack: () => null,
  occupy: ({ min }) => min,

  fortify(view) {
    const { armies, turn } = view;
    const owned = territoriesOf(view, turn);
    const fewest = owned.reduce((least, territory) => Math.min(least, armies[territory]), Infinity);
    let best: MoveOf<'fortify'> | null = null;
    for (const from of owned) {
      const toBeat: number = best?.armies ?? 0;
      if (Math.floor((armies[from] - fewest) / 2) <= toBeat) continue;
      const to = bestOf(fortifiable(view, from), (other) => -armies[other]) ?? from;
      const half = Math.floor((armies[from] - armies[to]) / 2);
      if (half > toBeat) best = { type: 'fortify', from, to, armies: half };
    }
    return best;
  },
};
