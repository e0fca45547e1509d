import type { Board } from '../../board';
import { graphOf } from '../../map/graph';
import type { Territory } from '../../map/types';
import { garrisoned, isAccomplished, type Mission } from '../../missions';
import type { View } from '../../types';
import { continentsWanted, missionOf } from '../objective';
import { LOSS_RATE } from '../strategist/routes';

/** How a player stands with a mission, or with the capitals. */
export interface Prospects {
  readonly hasWon: boolean;
  /** What the progress is worth, in armies. */
  readonly gain: number;
  /** The chance that a rival takes the last capitals before the next turn. */
  readonly peril: number;
}

const NONE: Prospects = { hasWon: false, gain: 0, peril: 0 };
const WON: Prospects = { ...NONE, hasWon: true };
// The worth of a mission that is all but done, and the armies still needed at which it is worth half of that.
const MISSION = { worth: 70, halfway: 14 };
const CAPITAL_WORTH = 7;

/** The prospects of the player whose turn it is, on some board. */
export function prospectsOf(
  view: View,
  board: Board,
  chanceToLose: (territory: Territory) => number,
): Prospects {
  if (view.house.mode === 'capitals') return withCapitals(view, board, chanceToLose);
  const mission = missionOf(view);
  if (mission === null) return NONE;
  if (isAccomplished(board, view.turn, mission)) return WON;
  return { ...NONE, gain: MISSION.worth / (1 + costOf(mission, board, view.turn) / MISSION.halfway) };
}

function withCapitals(
  { capitals, turn }: View,
  { owners }: Board,
  chanceToLose: (territory: Territory) => number,
): Prospects {
  let [gain, fall, holder, holders] = [0, 1, turn, 0];
  for (const capital of capitals) {
    if (capital === null) continue;
    if (owners[capital] === turn) {
      gain += CAPITAL_WORTH * (1 - 0.5 * chanceToLose(capital));
      fall *= chanceToLose(capital);
    } else if (owners[capital] !== holder) {
      holder = owners[capital];
      holders++;
    }
  }
  return holders === 0 ? WON : { hasWon: false, gain, peril: holders === 1 ? 0.7 * fall : 0 };
}

/** Roughly how many armies the rest of a mission would take. */
function costOf(mission: Mission, board: Board, seat: number): number {
  const { owners, armies, map } = board;
  const costAt = (territory: Territory): number => LOSS_RATE * armies[territory] + 1.2;
  let cost = 0;
  if (mission.target !== null) {
    for (let territory = 0; territory < owners.length; territory++)
      if (owners[territory] === mission.target) cost += costAt(territory) + 0.5;
    return cost;
  }
  for (const continent of continentsWanted(board, seat, mission))
    for (const member of graphOf(map).members[continent]) if (owners[member] !== seat) cost += costAt(member);
  if (mission.territories === 0) return cost;
  const lacking = (least: number): number =>
    Math.max(mission.territories - garrisoned(board, seat, { ...mission, armies: least }), 0);
  return cost + 2.5 * lacking(1) + (mission.armies - 1) * lacking(mission.armies);
}
