import type { Bot } from '../../../match/bot';
import type { Random } from '../../../match/random';
import { armiesToPlace } from '../board';
import { bestSet, tradeStanding } from '../cards';
import { MOST_DICE } from '../dice';
import { garrisonRange } from '../legality';
import type { Territory } from '../map/types';
import type { Move, MoveOf, Placement, Risk, View } from '../types';

/** One way of playing. It keeps no memory: the view says where the turn has got to. */
export interface Strategy {
  /** Where to put all of these armies. */
  reinforce(view: View, armies: number, random: Random): Placement[];
  /** Null ends the attacks. */
  attack(view: View, random: Random): MoveOf<'attack'> | null;
  /** How many armies should hold a conquest. */
  occupy(range: { readonly min: number; readonly max: number }, random: Random): number;
  /** Null ends the turn with no move. */
  fortify(view: View, random: Random): MoveOf<'fortify'> | null;
}

/** A player that follows a strategy, trades a set as soon as it can, and defends with the most dice. */
export function follow(strategy: Strategy): Bot<Risk> {
  return (view, { random }): Move => {
    const { phase, hand } = view;
    switch (phase.name) {
      case 'deploy':
        return { type: 'place', placements: strategy.reinforce(view, 1, random) };
      case 'reinforce':
        if (tradeStanding(view, hand) !== null) return { type: 'trade', cards: bestSet(view, hand) };
        return { type: 'place', placements: strategy.reinforce(view, armiesToPlace(view), random) };
      case 'attack':
        return strategy.attack(view, random) ?? { type: 'end-attacks' };
      case 'defend':
        return { type: 'defend', dice: MOST_DICE.defence };
      case 'occupy':
        return { type: 'occupy', armies: strategy.occupy(garrisonRange(view, phase), random) };
      case 'fortify':
        return strategy.fortify(view, random) ?? { type: 'end-turn' };
    }
  };
}

/** The first of some territories with the highest score, or null if there are none. */
export function bestOf(
  territories: readonly Territory[],
  score: (territory: Territory) => number,
): Territory | null {
  let best: Territory | null = null;
  let highest = -Infinity;
  for (const territory of territories) {
    const value = score(territory);
    if (value <= highest) continue;
    best = territory;
    highest = value;
  }
  return best;
}
