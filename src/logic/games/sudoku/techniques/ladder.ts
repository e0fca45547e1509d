import { BOXES, HOUSES, LINES, type House } from '../grid';
import { chain } from './chains';
import { claiming, pointing } from './locked';
import { hiddenSingle, leadingToSingle, nakedSingle } from './singles';
import type { Sheet, Step, Technique } from './step';
import { fish, hiddenSets, nakedSets } from './subsets';
import { twoLinks } from './two-links';
import { lastTriple, uniqueLoops } from './uniqueness';
import { largerWings, wings } from './wings';

type Finder = (sheet: Sheet) => Iterable<Step>;

/** Each technique, after the lowest rating that it gives, easiest first. */
const LADDER: readonly (readonly [number, Technique])[] = [
  [1.2, (sheet) => hiddenSingle(sheet, BOXES)],
  [1.5, (sheet) => hiddenSingle(sheet, LINES)],
  [1.7, direct(pointing, 1.7, alike)],
  [1.9, direct(claiming, 1.9, alike)],
  [
    2,
    direct(
      (sheet) => hiddenSets(sheet, 2),
      2,
      (house) => [house],
    ),
  ],
  [2.3, nakedSingle],
  [
    2.5,
    direct(
      (sheet) => hiddenSets(sheet, 3),
      2.5,
      (house) => [house],
    ),
  ],
  [2.6, first(pointing)],
  [2.8, first(claiming)],
  [3, first((sheet) => nakedSets(sheet, 2))],
  [3.2, first((sheet) => fish(sheet, 2))],
  [3.4, first((sheet) => hiddenSets(sheet, 2))],
  [3.6, first((sheet) => nakedSets(sheet, 3))],
  [3.8, first((sheet) => fish(sheet, 3))],
  [4, first((sheet) => hiddenSets(sheet, 3))],
  [4, easiest((sheet) => [...twoLinks(sheet), ...wings(sheet, 2)])],
  [4.4, first((sheet) => wings(sheet, 3))],
  [4.5, easiest(uniqueLoops)],
  [5, first((sheet) => nakedSets(sheet, 4))],
  [5.2, first((sheet) => fish(sheet, 4))],
  [5.4, first((sheet) => hiddenSets(sheet, 4))],
  [5.5, first((sheet) => largerWings(sheet, 3))],
  [5.6, lastTriple],
  [6.2, first((sheet) => largerWings(sheet, 4))],
  [6.5, chain],
  [6.6, first((sheet) => largerWings(sheet, 5))],
];

const STRIKING = LADDER.filter(([rating]) => rating >= 2.6);

/** The easiest step that can be taken, trying no technique rated above `hardest`. */
export function nextStep(sheet: Sheet, hardest = Infinity): Step | null {
  return climb(LADDER, sheet, hardest);
}

/** The same, among the techniques that work on candidates. Of those, only BUG places a digit. */
export function nextStrike(sheet: Sheet, hardest: number): Step | null {
  return climb(STRIKING, sheet, hardest);
}

function climb(ladder: typeof LADDER, sheet: Sheet, hardest: number): Step | null {
  let best: Step | null = null;
  for (const [rating, technique] of ladder) {
    if (rating > hardest || (best !== null && rating >= best.rating)) break;
    const step = technique(sheet);
    if (step !== null && (best === null || step.rating < best.rating)) best = step;
  }
  return best;
}

function first(find: Finder): Technique {
  return (sheet) => {
    const [step] = find(sheet);
    return step ?? null;
  };
}

function easiest(find: Finder): Technique {
  return (sheet) => [...find(sheet)].toSorted((a, b) => a.rating - b.rating).at(0) ?? null;
}

/** A technique where it yields a digit at once, in one of the houses that `near` gives for its own. */
function direct(find: Finder, rating: number, near: (house: House) => readonly House[]): Technique {
  return (sheet) => {
    for (const step of find(sheet)) {
      const placing = leadingToSingle(sheet, step, near(step.houses[0]), rating);
      if (placing) return placing;
    }
    return null;
  };
}

function alike(house: House): House[] {
  return HOUSES.filter((other) => Math.floor(other / 9) === Math.floor(house / 9));
}
