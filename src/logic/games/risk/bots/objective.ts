import { continentsOf, territoriesOf, type Board } from '../board';
import { graphOf } from '../map/graph';
import type { Territory } from '../map/types';
import type { Mission } from '../missions';
import type { View } from '../types';

/** What is still to be conquered, to win by a mission or by capitals. */
export interface Objective {
  readonly goals: ReadonlySet<Territory>;
  /** How many of the goals must be taken. */
  readonly wanted: number;
}

/** The mission of the player whose turn it is, if the view has it. */
export function missionOf({ missions, turn }: View): Mission | null {
  return missions.at(turn) ?? null;
}

/** The objective of the player whose turn it is; null if only conquest will do. */
export function objectiveOf(view: View): Objective | null {
  const { owners, turn, capitals } = view;
  const mission = missionOf(view);
  const all = (goals: readonly Territory[]): Objective | null => {
    const left = new Set(goals.filter((goal) => owners[goal] !== turn));
    return left.size > 0 ? { goals: left, wanted: left.size } : null;
  };
  if (mission === null) return all(capitals.flatMap((capital) => capital ?? []));
  if (mission.target !== null) return all(territoriesOf(view, mission.target));
  const { members } = graphOf(view.map);
  const inContinents = all(continentsWanted(view, turn, mission).flatMap((continent) => members[continent]));
  if (inContinents) return inContinents;
  const wanted = mission.territories - territoriesOf(view, turn).length;
  const foreign = all([...owners.keys()]);
  return foreign && wanted > 0 ? { goals: foreign.goals, wanted } : null;
}

/** The continents that a mission names, and the cheapest for those that it leaves open. */
export function continentsWanted(board: Board, seat: number, mission: Mission): readonly number[] {
  if (mission.anyContinents === 0) return mission.continents;
  const held = continentsOf(board, seat);
  const costs = graphOf(board.map).members.map((members, continent) =>
    held.includes(continent)
      ? 0
      : members.reduce((sum, some) => sum + (board.owners[some] === seat ? 0 : board.armies[some] + 1), 0),
  );
  const others = [...costs.keys()].filter((continent) => !mission.continents.includes(continent));
  return [
    ...mission.continents,
    ...others.toSorted((a, b) => costs[a] - costs[b]).slice(0, mission.anyContinents),
  ];
}
