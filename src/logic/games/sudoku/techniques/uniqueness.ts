import { bit, CELLS, CELLS_OF, DIGITS, digitsIn, HOUSES, HOUSES_OF, housesAround, type Cell } from '../grid';
import { cellName, cellsName, houseName, setName } from '../names';
import { candidatesIn, coverings, optionsOf, placesIn, seeingAll, type Sheet, type Step } from './step';

type Escape = Pick<Step, 'why' | 'strikes'> & { readonly type: number; readonly partners?: readonly Cell[] };

const LONGEST_LOOP = 8;

/** Cells that would give the puzzle a second solution if they held only the same two digits. */
export function* uniqueLoops(sheet: Sheet): Generator<Step> {
  for (const start of CELLS.filter((cell) => digitsIn(sheet.options[cell]).length === 2)) {
    const pair = sheet.options[start];
    for (const loop of loopsFrom(sheet, [start], pair)) {
      for (const { type, why, strikes, partners = [] } of escapes(sheet, loop, pair)) {
        if (strikes.length === 0) continue;
        const hardship = (loop.length - 4) / 2 + Math.min(Math.max(partners.length - 1, 0), 2);
        yield {
          technique: `Unique ${loop.length === 4 ? 'rectangle' : 'loop'}, type ${type}`,
          rating: (45 + hardship) / 10,
          idea: 'A puzzle has one solution, so it cannot end with a ring of cells in which two digits could simply change places.',
          why: `If ${cellsName(loop)} held only ${setName(pair)}, the two could swap, and the puzzle would have two solutions. ${why}`,
          houses: [...new Set(loop.map((cell) => HOUSES_OF[cell][2]))],
          marks: [
            ...candidatesIn(sheet, loop, pair),
            ...candidatesIn(sheet, partners, optionsOf(sheet, partners)),
          ],
          strikes,
        };
      }
    }
  }
}

/** Every empty cell has two candidates but for one, whose third is all that keeps the solution unique. */
export function lastTriple(sheet: Sheet): Step | null {
  const [cell, ...more] = CELLS.filter((some) => ![0, 2].includes(digitsIn(sheet.options[some]).length));
  if (cell === undefined || more.length > 0 || digitsIn(sheet.options[cell]).length !== 3) return null;
  const digit = digitsIn(sheet.options[cell]).find((spare) => {
    const without = { ...sheet, options: sheet.options.with(cell, sheet.options[cell] & ~bit(spare)) };
    return HOUSES.every((house) =>
      DIGITS.every((some) => [0, 2].includes(placesIn(without, house, some).length)),
    );
  });
  if (digit === undefined) return null;
  return {
    technique: 'BUG',
    rating: 5.6,
    idea: 'A grid in which every candidate comes in twos has two solutions or none, so something must break the pattern.',
    why: `Every empty cell has two candidates, except ${cellName(cell)}. Without its ${digit}, each digit would have exactly two places in every row, column and box, and there could be no single solution. So ${cellName(cell)} is ${digit}.`,
    houses: HOUSES_OF[cell].slice(2),
    marks: placesIn(sheet, HOUSES_OF[cell][2], digit).map((some) => ({ cell: some, digit })),
    strikes: [],
    place: { cell, digit },
  };
}

/** The ways to close a path into a loop that meets each of its houses twice, at an odd and an even place. */
function* loopsFrom(sheet: Sheet, path: readonly Cell[], pair: number): Generator<readonly Cell[]> {
  const placesOn = (house: number): number[] =>
    [...path.keys()].filter((place) => HOUSES_OF[path[place]].includes(house));
  const isClosed = path.every((cell) => HOUSES_OF[cell].every((house) => placesOn(house).length === 2));
  if (isClosed) yield path;
  if (isClosed || path.length === LONGEST_LOOP) return;
  const onward = HOUSES_OF[path[path.length - 1]]
    .filter((house) => placesOn(house).length === 1)
    .flatMap((house) => CELLS_OF[house]);
  for (const cell of new Set(onward)) {
    if ((sheet.options[cell] & pair) !== pair || path.includes(cell)) continue;
    const fits = HOUSES_OF[cell]
      .map(placesOn)
      .every((places) => places.length < 2 && places.every((place) => (path.length - place) % 2 === 1));
    const roomy = [...path, cell].filter((some) => sheet.options[some] !== pair);
    const hasEscape = roomy.length <= 2 || digitsIn(optionsOf(sheet, roomy) & ~pair).length === 1;
    if (fits && hasEscape) yield* loopsFrom(sheet, [...path, cell], pair);
  }
}

function* escapes(sheet: Sheet, loop: readonly Cell[], pair: number): Generator<Escape> {
  const roomy = loop.filter((cell) => sheet.options[cell] !== pair);
  const extras = optionsOf(sheet, roomy) & ~pair;
  const either = cellsName(roomy, 'or');
  if (roomy.length === 1)
    yield {
      type: 1,
      why: `Only ${either} can prevent that, so it is neither.`,
      strikes: candidatesIn(sheet, roomy, pair),
    };
  if (roomy.length > 1 && digitsIn(extras).length === 1) {
    const why = `So ${either} is ${setName(extras)}, and no cell that sees them all can be.`;
    yield { type: 2, why, strikes: seeingAll(sheet, roomy, digitsIn(extras)[0]) };
  }
  if (roomy.length !== 2) return;
  for (const house of housesAround(roomy)) {
    for (const digit of digitsIn(pair).filter((some) => placesIn(sheet, house, some).length === 2)) {
      const why = `In ${houseName(house)}, ${digit} must go in ${either}, so neither of them can be ${setName(pair & ~bit(digit))}.`;
      yield { type: 4, why, strikes: candidatesIn(sheet, roomy, pair & ~bit(digit)) };
    }
    const rest = CELLS_OF[house].filter((cell) => sheet.options[cell] !== 0 && !roomy.includes(cell));
    for (let size = 1; size < rest.length; size++) {
      for (const partners of coverings(rest, (cell) => sheet.options[cell] | extras, size, size + 1)) {
        const set = optionsOf(sheet, partners) | extras;
        const why = `So ${either} holds ${setName(extras, 'or')}. Together with ${cellsName(partners)}, that uses up ${setName(set)} in ${houseName(house)}.`;
        yield {
          type: 3,
          why,
          partners,
          strikes: candidatesIn(
            sheet,
            rest.filter((cell) => !partners.includes(cell)),
            set,
          ),
        };
      }
    }
  }
}
