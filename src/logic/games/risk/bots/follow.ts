import type { Bot } from '../../../match/bot';
import { armiesToPlace } from '../board';
import { bestSet, tradeStanding } from '../cards';
import { MOST_DICE } from '../dice';
import { garrisonRange } from '../legality';
import type { Move, Risk } from '../types';
import { bestCapital, bestClaim } from './opening';
import type { Strategy } from './strategy';

/** A player that follows a strategy, trades a set as soon as it can, defends with the most dice, and fortifies once. */
export function follow(strategy: Strategy): Bot<Risk> {
  return (view, { random }): Move => {
    const { phase, hand } = view;
    switch (phase.name) {
      case 'claim':
        return strategy.claim?.(view, random) ?? bestClaim(view);
      case 'capital':
        return bestCapital(view);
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
        return { type: 'occupy', armies: strategy.occupy(garrisonRange(view, phase), random, view) };
      case 'fortify':
        return (phase.moves ? null : strategy.fortify(view, random)) ?? { type: 'end-turn' };
    }
  };
}
