import type { Random } from '../../../match/random';
import type { Territory } from '../map/types';
import type { MoveOf, Placement, View } from '../types';

/** How many fortifications a planner makes in a turn, where the rules set no limit. */
export const MOST_FORTIFICATIONS = 8;

/** One way of playing. It keeps no memory: the view says where the turn has got to. */
export interface Strategy {
  /** Without this it claims what is best. */
  claim?(view: View, random: Random): MoveOf<'claim'>;
  /** Where to put all of these armies. */
  reinforce(view: View, armies: number, random: Random): Placement[];
  /** Null ends the attacks. */
  attack(view: View, random: Random): MoveOf<'attack'> | null;
  /** How many armies should hold a conquest. */
  occupy(range: { readonly min: number; readonly max: number }, random: Random, view: View): number;
  /** Null ends the turn with no move. */
  fortify(view: View, random: Random): MoveOf<'fortify'> | null;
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
