import FlatQueue from 'flatqueue';
import type { Board } from '../../board';
import type { Territory } from '../../map/types';
import type { Route } from '../../types';

/** The attacks that set out from one territory. They may branch, since a conqueror can split the armies. */
export interface Column {
  readonly base: Territory;
  readonly steps: Route[];
  /** The armies that it is expected to lose or leave behind. */
  cost: number;
}

/** The armies at a planner's disposal. */
export interface Means {
  /** The territories that attacks may set out from. */
  readonly bases: readonly Territory[];
  /** Armies that are yet to be given to a base. */
  readonly reserve: number;
  readonly mayReinforce: (base: Territory) => boolean;
}

interface Probe extends Route {
  readonly column: Column;
  readonly cost: number;
  readonly before: Probe | null;
}

// Armies are safer together, so a second column must save at least this many to be worth opening.
const COST_OF_A_COLUMN = 3;

/** What a strong attacker loses, on average, in taking a territory. */
export function expectedLoss(defenders: number): number {
  return defenders === 1 ? 0.52 : 0.86 * defenders - 0.15;
}

/** Cheap routes that take so many of the goals, nearest first. Null if the means do not stretch that far. */
export function planRoutes(
  board: Board,
  means: Means,
  goals: ReadonlySet<Territory>,
  wanted: number,
): Column[] | null {
  const columns = means.bases.map((base): Column => ({ base, steps: [], cost: 0 }));
  const own = board.owners[means.bases[0]];
  const closed = board.owners.map((owner) => owner === own);
  const shortfall = ({ base, cost }: Column, more = 0): number =>
    Math.max(cost + more - (board.armies[base] - 1), 0);
  let reserve = means.reserve;
  const affords = (column: Column, cost: number): boolean =>
    shortfall(column, cost) - shortfall(column) <= (means.mayReinforce(column.base) ? reserve : 0);

  for (let reached = 0; reached < wanted; reached++) {
    const found = nearestGoal(board, columns, closed.slice(), goals, affords);
    if (found === null) return null;
    const { column, cost } = found;
    const path: Route[] = [];
    for (let probe: Probe | null = found; probe !== null; probe = probe.before)
      path.unshift({ from: probe.from, to: probe.to });
    for (const step of path) closed[step.to] = true;
    reserve -= shortfall(column, cost) - shortfall(column);
    column.steps.push(...path);
    column.cost += cost;
  }
  return columns.filter(({ steps }) => steps.length > 0);
}

function nearestGoal(
  { map, armies }: Board,
  columns: readonly Column[],
  closed: boolean[],
  goals: ReadonlySet<Territory>,
  affords: (column: Column, cost: number) => boolean,
): Probe | null {
  const queue = new FlatQueue<Probe>();
  const probeFrom = (from: Territory, column: Column, before: Probe | null): void => {
    const handicap = column.steps.length > 0 ? 0 : COST_OF_A_COLUMN * (1 + 1 / armies[column.base]);
    for (const to of map.territories[from].neighbours) {
      if (closed[to]) continue;
      const cost = (before?.cost ?? 0) + expectedLoss(armies[to]) + 1;
      if (affords(column, cost)) queue.push({ from, to, column, cost, before }, cost + handicap);
    }
  };

  for (const column of columns) {
    probeFrom(column.base, column, null);
    for (const { to } of column.steps) probeFrom(to, column, null);
  }
  for (let probe = queue.pop(); probe !== undefined; probe = queue.pop()) {
    if (closed[probe.to]) continue;
    if (goals.has(probe.to)) return probe;
    closed[probe.to] = true;
    probeFrom(probe.to, probe.column, probe);
  }
  return null;
}
