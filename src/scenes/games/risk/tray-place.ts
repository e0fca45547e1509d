import { distance, middleOf, type Point, type Size } from '../../../logic/games/risk/land/types';

/** What the dice must keep clear of, on the stage. */
export interface Battlefield {
  readonly stage: Size;
  /** Points along the attack, from one garrison to the other. */
  readonly path: readonly Point[];
  /** How far the garrisons reach beyond those. */
  readonly margin: number;
  /** Everyone's armies. */
  readonly bystanders: readonly Point[];
}

const EDGE = 6;
const STEP = 12;
// The zoom buttons lie in the foot of the stage, at the right.
const BUTTONS = { width: 200, height: 52 };
// Hiding one more garrison is as bad as lying this much further from the battle.
const COST_OF_HIDING = 18;
const SHRINKINGS = [1, 0.8, 0.6, 0.45];

/** Where a tray goes, and at what scale: as near the battle as it can be without lying on it. */
export function trayPlace(tray: Size, field: Battlefield): Point & { readonly scale: number } {
  const { stage, path, margin } = field;
  // An attack that runs off one side of the map has no middle.
  const ends = [path[0], path[path.length - 1]];
  const battle = distance(ends[0], ends[1]) > stage.width / 2 ? ends[1] : middleOf(ends);
  const fullScale = Math.min(Math.max(Math.min(stage.width, stage.height) / 620, 0.58), 0.9);
  for (const scale of SHRINKINGS.map((part) => part * fullScale)) {
    const [across, down] = [(tray.width * scale) / 2, (tray.height * scale) / 2];
    const covers = (spot: Point, { x, y }: Point, reach: number): boolean =>
      Math.abs(x - spot.x) < across + reach && Math.abs(y - spot.y) < down + reach;
    const near = field.bystanders.filter(
      (some) => distance(some, battle) < 4 * across + distance(ends[1], battle),
    );
    let [best, least]: [Point | null, number] = [null, Infinity];
    for (let x = across + EDGE; x <= stage.width - across - EDGE; x += STEP) {
      for (let y = down + EDGE; y <= stage.height - down - EDGE; y += STEP) {
        const spot = { x, y };
        const isOnButtons =
          x + across > stage.width - BUTTONS.width && y + down > stage.height - BUTTONS.height;
        const gap = distance(spot, battle);
        if (gap >= least || isOnButtons || path.some((point) => covers(spot, point, margin))) continue;
        const cost = gap + COST_OF_HIDING * near.filter((some) => covers(spot, some, 6)).length;
        if (cost < least) [best, least] = [spot, cost];
      }
    }
    if (best) return { ...best, scale };
  }
  return { x: 0, y: 0, scale: 0 };
}
