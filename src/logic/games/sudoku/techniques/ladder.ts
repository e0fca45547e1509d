import { BOXES, HOUSES, LINES, type House } from '../grid';
import { chain } from './chains';
import { claiming, pointing } from './locked';
import type { TechniqueId } from './names';
import { hiddenSingle, leadingToSingle, nakedSingle } from './singles';
import type { Position, Step, Technique } from './step';
import { fish, hiddenSets, nakedSets } from './subsets';
import { twoLinks } from './two-links';
import { lastTriple, uniqueLoops } from './uniqueness';
import { largerWings, wings } from './wings';

type Finder = (position: Position) => Iterable<Step>;

/** Each technique, after the lowest rating that it gives, easiest first. */
const LADDER: readonly (readonly [number, Technique])[] = [
  [1.2, (position) => hiddenSingle(position, BOXES)],
  [1.5, (position) => hiddenSingle(position, LINES)],
  [1.7, direct('direct-pointing', 1.7, pointing, housesLike)],
  [1.9, direct('direct-claiming', 1.9, claiming, housesLike)],
  [2, direct('direct-hidden-pair', 2, (position) => hiddenSets(position, 2))],
  [2.3, nakedSingle],
  [2.5, direct('direct-hidden-triple', 2.5, (position) => hiddenSets(position, 3))],
  [2.6, first(pointing)],
  [2.8, first(claiming)],
  [3, first((position) => nakedSets(position, 2))],
  [3.2, first((position) => fish(position, 2))],
  [3.4, first((position) => hiddenSets(position, 2))],
  [3.6, first((position) => nakedSets(position, 3))],
  [3.8, first((position) => fish(position, 3))],
  [4, first((position) => hiddenSets(position, 3))],
  [4, easiest((position) => [...twoLinks(position), ...wings(position, 2)])],
  [4.4, first((position) => wings(position, 3))],
  [4.5, easiest(uniqueLoops)],
  [5, first((position) => nakedSets(position, 4))],
  [5.2, first((position) => fish(position, 4))],
  [5.4, first((position) => hiddenSets(position, 4))],
  [5.5, first((position) => largerWings(position, 3))],
  [5.6, lastTriple],
  [6.2, first((position) => largerWings(position, 4))],
  [6.5, chain],
  [6.6, first((position) => largerWings(position, 5))],
];

const STRIKING = LADDER.filter(([rating]) => rating >= 2.6);

/** The easiest step that can be taken, trying no technique rated above `hardest`. */
export function nextStep(position: Position, hardest = Infinity): Step | null {
  return climb(LADDER, position, hardest);
}

/** The same, among the techniques that work on candidates. Of those, only BUG places a digit. */
export function nextStrike(position: Position, hardest: number): Step | null {
  return climb(STRIKING, position, hardest);
}

function climb(ladder: typeof LADDER, position: Position, hardest: number): Step | null {
  let best: Step | null = null;
  for (const [rating, technique] of ladder) {
    if (rating > hardest || (best !== null && rating >= best.rating)) break;
    const step = technique(position);
    if (step !== null && (best === null || step.rating < best.rating)) best = step;
  }
  return best;
}

function first(find: Finder): Technique {
  return (position) => {
    const [step] = find(position);
    return step ?? null;
  };
}

function easiest(find: Finder): Technique {
  return (position) => [...find(position)].toSorted((a, b) => a.rating - b.rating).at(0) ?? null;
}

/** A technique where it yields a digit at once, in one of the houses that `near` gives for its own. */
function direct(
  technique: TechniqueId,
  rating: number,
  find: Finder,
  near = (house: House): House[] => [house],
): Technique {
  return (position) => {
    for (const step of find(position)) {
      const placing = leadingToSingle(position, step, near(step.houses[0]));
      if (placing) return { ...placing, technique, rating };
    }
    return null;
  };
}

function housesLike(house: House): House[] {
  return HOUSES.filter((other) => Math.floor(other / 9) === Math.floor(house / 9));
}
