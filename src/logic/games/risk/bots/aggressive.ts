import { canAttackFrom, fortifiable, isFront, mostMovable, targetsOf, territoriesOf } from '../board';
import type { Territory } from '../map/types';
import type { MoveOf, View } from '../types';
import { bestOf, type Strategy } from './strategy';

/** Keeps one great stack, and attacks with it until it can go no further. */
export const aggressive: Strategy = {
  reinforce: (view, armies) => [{ territory: strongestFront(view), armies }],

  attack(view) {
    const from = spearhead(view);
    const to = canAttackFrom(view, from)
      ? bestOf(targetsOf(view, from), (target) => -view.armies[target])
      : null;
    return to === null ? null : { type: 'attack', from, to, force: 'all-out' };
  },

  occupy: ({ max }) => max,

  fortify(view) {
    const { armies, turn } = view;
    const sources = territoriesOf(view, turn)
      .filter((territory) => armies[territory] > 1)
      .toSorted((a, b) => armies[b] - armies[a]);
    let best: MoveOf<'fortify'> | null = null;
    let largest = 0;
    for (const from of sources) {
      if (armies[from] + armies[sources[0]] <= largest) break;
      // Of two stacks of one size, the one that faces an enemy is worth more.
      const stack = (to: Territory): number =>
        armies[to] + mostMovable(view, from, to) + (isFront(view, to) ? 0.5 : 0);
      const to = bestOf(
        fortifiable(view, from).filter((other) => mostMovable(view, from, other) > 0),
        stack,
      );
      if (to === null || stack(to) <= largest) continue;
      largest = stack(to);
      best = { type: 'fortify', from, to, armies: mostMovable(view, from, to) };
    }
    return best;
  },
};

function strongestFront(view: View): Territory {
  const owned = territoriesOf(view, view.turn);
  return bestOf(owned, (territory) => (isFront(view, territory) ? view.armies[territory] : 0)) ?? owned[0];
}

function spearhead(view: View): Territory {
  const { lastBattle, owners, turn } = view;
  if (lastBattle === null) return strongestFront(view);
  return owners[lastBattle.to] === turn ? lastBattle.to : lastBattle.from;
}
