import { isFront, targetsOf, territoriesOf } from '../../board';
import type { Territory } from '../../map/types';
import type { Placement, Route, View } from '../../types';
import { aimsOf, rivalries, type Purpose } from '../strategist/aims';
import { expectedLoss, planRoutes, type Column } from '../strategist/routes';
import type { Scenario } from './judge';
import type { Line, Simulation } from './simulation';

/** Something to try for the rest of a turn: where new armies go, and the attacks that follow. */
export interface Plan {
  readonly purpose: Purpose;
  readonly placements: readonly Placement[];
  readonly steps: readonly Route[];
}

/** A plan, and what it came to when it was played out. */
export interface Trial extends Plan {
  readonly line: Line;
}

const RAID: Purpose = { kind: 'raid' };
const MOST_BASES = 14;

/** The plans worth trying with a reserve of armies: routes to each aim, and every single attack. */
export function plansFor(view: View, reserve: number, only?: readonly Territory[]): Plan[] {
  const { armies, turn } = view;
  const bases = (only ?? territoriesOf(view, turn))
    .filter((base) => armies[base] + reserve > 1 && isFront(view, base))
    .toSorted((a, b) => armies[b] - armies[a]);
  if (bases.length === 0) return [];
  const total = bases.reduce((sum, base) => sum + armies[base] - 1, reserve);
  const plans = new Map<string, Plan>();
  const add = (purpose: Purpose, columns: readonly Column[] | null): void => {
    const steps = columns?.flatMap((column) => column.steps) ?? [];
    const key = steps.map(({ from, to }) => `${from}>${to}`).join();
    if (columns && steps.length > 0 && !plans.has(key))
      plans.set(key, { purpose, placements: sharesOf(view, columns, reserve), steps });
  };
  for (const { purpose, goals, wanted } of aimsOf(view, rivalries(view))) {
    const cost = [...goals].reduce((sum, goal) => sum + expectedLoss(armies[goal]) + 1, 0);
    if (wanted === goals.size && cost > total + 1) continue;
    for (const some of bases.length > 1 ? [bases.slice(0, 1), bases] : [bases])
      add(
        purpose,
        planRoutes(view, { bases: some, reserve: reserve + 1, mayReinforce: () => true }, goals, wanted),
      );
  }
  for (const from of bases.slice(0, reserve > 0 ? undefined : MOST_BASES))
    for (const to of targetsOf(view, from))
      if (armies[to] <= armies[from] + reserve) add(RAID, [{ base: from, steps: [{ from, to }], cost: 0 }]);
  return [...plans.values()];
}

/** Plays out each plan, and then the rest of the turn after the few best. The best comes first. */
export function tryPlans(
  simulation: Simulation,
  start: Scenario,
  plans: readonly Plan[],
  finalists: number,
): Trial[] {
  const still = simulation.rest(start);
  const trials: Trial[] = [];
  for (const plan of plans) {
    if (simulation.isSpent && trials.length > 0) break;
    const placed = plan.placements.length > 0 ? simulation.rest(withArmies(start, plan.placements)) : still;
    trials.push({ ...plan, line: simulation.extend(placed, plan.steps, plan.placements.length > 0 ? 0 : 1) });
  }
  const seen = new Set<string>();
  const isNew = ({ placements }: Trial): boolean =>
    placements.length === 0 || seen.size < seen.add(JSON.stringify(placements)).size;
  return bestFirst(
    bestFirst(trials.filter(({ line }) => line.value >= 0))
      .filter(isNew)
      .slice(0, finalists)
      .map(({ purpose, placements, steps, line }) => ({
        purpose,
        placements,
        steps: steps.slice(0, line.length),
        line: simulation.sweep(line),
      })),
  );
}

/** A scenario with some more armies on it. */
export function withArmies(
  { map, owners, armies, hasConquered }: Scenario,
  placements: readonly Placement[],
): Scenario {
  const more = [...armies];
  for (const placed of placements) more[placed.territory] += placed.armies;
  return { map, owners, armies: more, hasConquered };
}

function bestFirst(trials: readonly Trial[]): Trial[] {
  return trials.toSorted((a, b) => b.line.value - a.line.value);
}

/** Each portion of the reserve goes to the column that has the least to spare for its task. */
function sharesOf({ armies }: View, columns: readonly Column[], reserve: number): Placement[] {
  const shares = columns.map(() => 0);
  const portion = columns.length === 1 ? reserve : Math.ceil(reserve / 24);
  for (let left = reserve; left > 0; left -= portion) {
    const margins = columns.map(
      ({ base, cost }, place) => (armies[base] + shares[place] - cost) / Math.sqrt(cost + 1),
    );
    shares[margins.indexOf(Math.min(...margins))] += Math.min(portion, left);
  }
  return columns.flatMap(({ base }, place) =>
    shares[place] > 0 ? { territory: base, armies: shares[place] } : [],
  );
}
