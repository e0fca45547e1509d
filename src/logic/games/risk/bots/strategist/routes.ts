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

/** What a strong attacker loses for each defender, in a long battle. */
export const LOSS_RATE = 0.86;

/** What a strong attacker loses, on average, in taking a territory. */
export function expectedLoss(defenders: number): number {
  return defenders === 1 ? 0.52 : LOSS_RATE * defenders - 0.15;
}

/** Cheap routes that take so many of the goals, nearest first. Null if the means do not stretch that far. */
export function planRoutes(
  board: Board,
  means: Means,
  goals: ReadonlySet<Territory>,
  wanted: number,
): Column[] | null {
  const planner = new Planner(board, means);
  for (let reached = 0; reached < wanted; reached++) if (!planner.extendTo(goals)) return null;
  return planner.columns.filter(({ steps }) => steps.length > 0);
}

/** Grows the columns a goal at a time, each by the cheapest path from anywhere that they have reached. */
class Planner {
  readonly columns: Column[];
  private readonly queue = new FlatQueue<Probe>();
  /** The search that last visited each territory; Infinity for those that are held or planned for. */
  private readonly visited: number[];
  private search = 0;
  private reserve: number;

  constructor(
    private readonly board: Board,
    private readonly means: Means,
  ) {
    const own = board.owners[means.bases[0]];
    this.columns = means.bases.map((base) => ({ base, steps: [], cost: 0 }));
    this.visited = board.owners.map((owner) => (owner === own ? Infinity : 0));
    this.reserve = means.reserve;
  }

  extendTo(goals: ReadonlySet<Territory>): boolean {
    const found = this.nearest(goals);
    if (found === null) return false;
    this.reserve -= this.shortfall(found.column, found.cost) - this.shortfall(found.column, 0);
    found.column.cost += found.cost;
    this.take(found);
    return true;
  }

  private take({ from, to, column, before }: Probe): void {
    if (before !== null) this.take(before);
    this.visited[to] = Infinity;
    column.steps.push({ from, to });
  }

  private nearest(goals: ReadonlySet<Territory>): Probe | null {
    const { queue, visited } = this;
    this.search++;
    queue.clear();
    for (const column of this.columns) {
      this.probeFrom(column.base, column, null);
      for (const { to } of column.steps) this.probeFrom(to, column, null);
    }
    for (let probe = queue.pop(); probe !== undefined; probe = queue.pop()) {
      if (visited[probe.to] >= this.search) continue;
      if (goals.has(probe.to)) return probe;
      visited[probe.to] = this.search;
      this.probeFrom(probe.to, probe.column, probe);
    }
    return null;
  }

  private probeFrom(from: Territory, column: Column, before: Probe | null): void {
    const { map, armies } = this.board;
    const handicap = column.steps.length > 0 ? 0 : COST_OF_A_COLUMN * (1 + 1 / armies[column.base]);
    for (const to of map.territories[from].neighbours) {
      if (this.visited[to] >= this.search) continue;
      const cost = (before?.cost ?? 0) + expectedLoss(armies[to]) + 1;
      if (this.affords(column, cost)) this.queue.push({ from, to, column, cost, before }, cost + handicap);
    }
  }

  private affords(column: Column, cost: number): boolean {
    const needed = this.shortfall(column, cost) - this.shortfall(column, 0);
    return needed <= (this.means.mayReinforce(column.base) ? this.reserve : 0);
  }

  /** The armies that a column would need from the reserve, if it cost this much more. */
  private shortfall({ base, cost }: Column, more: number): number {
    return Math.max(cost + more - (this.board.armies[base] - 1), 0);
  }
}
