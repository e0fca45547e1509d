import {
  BOXES,
  CELLS_OF,
  DIGITS,
  HOUSES,
  HOUSES_OF,
  housesAround,
  sees,
  type Cell,
  type House,
} from '../grid';
import { cellsName, houseName } from '../names';
import { placesIn, seeingAll, type Link, type Sheet, type Step } from './step';

/** A house in which a digit must go at one end or the other. An end may be a group of cells in one box and line. */
interface Fork {
  readonly house: House;
  readonly near: readonly Cell[];
  readonly far: readonly Cell[];
}

/** Two strong links on one digit whose near ends see each other: skyscrapers, kites, and their grouped forms. */
export function* twoLinks(sheet: Sheet): Generator<Step> {
  for (const digit of DIGITS) {
    const forks = HOUSES.flatMap((house) => forksIn(house, placesIn(sheet, house, digit)));
    for (const [place, one] of forks.entries()) {
      const watchers = seeingAll(sheet, one.far, digit);
      for (const other of forks.slice(place + 1)) {
        if (!sees(one.near[0], other.near[0]) || !watchers.some(({ cell }) => sees(cell, other.far[0])))
          continue;
        const cells = [one, other].flatMap(({ near, far }) => [...near, ...far]);
        const bridge = housesAround([...one.near, ...other.near]).at(-1);
        if (bridge === undefined || new Set(cells).size < cells.length) continue;
        const strikes = seeingAll(sheet, [...one.far, ...other.far], digit);
        if (strikes.length > 0)
          yield {
            ...describe(one, other, bridge, digit),
            marks: cells.map((cell) => ({ cell, digit })),
            strikes,
          };
      }
    }
  }
}

function forksIn(house: House, cells: readonly Cell[]): Fork[] {
  const isEnd = (some: readonly Cell[]): boolean => some.length > 0 && housesAround(some).length > 1;
  const crossing = new Set(cells.flatMap((cell) => HOUSES_OF[cell]).filter((other) => other !== house));
  const splits = [...crossing]
    .map((other) =>
      [true, false].map((isIn) => cells.filter((cell) => CELLS_OF[other].includes(cell) === isIn)),
    )
    .filter((ends) => ends.every(isEnd))
    .flatMap(([near, far]) => [
      { house, near, far },
      { house, near: far, far: near },
    ]);
  return [...new Map(splits.map((fork) => [fork.near.join(), fork])).values()];
}

function describe(one: Fork, other: Fork, bridge: House, digit: number): Omit<Step, 'marks' | 'strikes'> {
  const ends = [one.far, one.near, other.near, other.far];
  const isGrouped = ends.some((end) => end.length > 1);
  const hasBox = [one, other].some(({ house }) => BOXES.includes(house));
  const isParallel = !hasBox && Math.floor(one.house / 9) === Math.floor(other.house / 9);
  const name = isParallel ? 'Skyscraper' : hasBox ? 'Two strong links' : 'Two-string kite';
  const where = isParallel
    ? 'each of two parallel lines'
    : hasBox
      ? 'a box, and two in another row, column or box'
      : 'a row, and two in a column';
  const [start, first, second, finish] = ends.map((end) => cellsName(end, 'or'));
  const links = ends.slice(1).map((end, place): Link => ({
    ends: [
      { cell: ends[place][0], digit },
      { cell: end[0], digit },
    ],
    isStrong: place !== 1,
  }));
  return {
    technique: isGrouped ? `Grouped ${name.toLowerCase()}` : name,
    rating: isGrouped ? 4.3 : isParallel ? 4 : 4.1,
    idea: `A digit has two places${isGrouped ? ', or groups of places,' : ''} in ${where}. One from each see each other, so they cannot both be right, and the digit is in one of the other two.`,
    why:
      `If ${digit} is not in ${start}, then in ${houseName(one.house)} it is in ${first}. It then cannot be in ${second}, which shares ${houseName(bridge)}, ` +
      `so in ${houseName(other.house)} it is in ${finish}. One of the two ends is therefore ${digit}, and no cell that sees both can be.`,
    houses: [one.house, other.house],
    links,
  };
}
