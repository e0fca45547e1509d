import { inWords } from '../../../text/words';
import {
  ALL_DIGITS,
  bit,
  CELLS,
  CELLS_OF,
  digitsIn,
  HOUSES,
  HOUSES_OF,
  PEERS,
  sees,
  type Cell,
} from '../grid';
import { cellName, cellsName, setName } from '../names';
import { candidatesIn, coverings, optionsOf, seeingAll, type Sheet, type Step } from './step';

const LARGER = { 3: ['WXYZ-wing', 5.5], 4: ['VWXYZ-wing', 6.2], 5: ['UVWXYZ-wing', 6.6] } as const;

/** A pivot with two candidates (XY-wing) or three (XYZ-wing), and two pincers that it sees. */
export function* wings(sheet: Sheet, pivotSize: 2 | 3): Generator<Step> {
  const { options } = sheet;
  for (const pivot of withCount(sheet, CELLS, pivotSize)) {
    for (const pincers of coverings(withCount(sheet, PEERS[pivot], 2), (cell) => options[cell], 2, 3)) {
      const [shared, all] = [options[pincers[0]] & options[pincers[1]], optionsOf(sheet, pincers)];
      if (options[pivot] !== (pivotSize === 2 ? all & ~shared : all)) continue;
      const [digit] = digitsIn(shared);
      const holders = pivotSize === 2 ? pincers : [pivot, ...pincers];
      const strikes = seeingAll(sheet, holders, digit);
      if (strikes.length === 0) continue;
      const cases = pincers.map(
        (cell) => `If it is ${setName(options[cell] & ~shared)}, ${cellName(cell)} is ${digit}.`,
      );
      yield {
        technique: pivotSize === 2 ? 'XY-wing' : 'XYZ-wing',
        rating: pivotSize === 2 ? 4.2 : 4.4,
        idea: `A cell with ${inWords(pivotSize)} candidates sees two cells with two. Whichever digit it takes, the same digit ends up in one of them.`,
        why: `${cellName(pivot)} is ${setName(options[pivot], 'or')}. ${cases.join(' ')} So ${cellsName(holders, 'or')} is ${digit}, and no cell that sees ${pivotSize === 2 ? 'both' : 'all three'} can be.`,
        houses: [
          ...new Set(
            pincers.flatMap(
              (cell) => HOUSES_OF[pivot].findLast((house) => HOUSES_OF[cell].includes(house)) ?? [],
            ),
          ),
        ],
        marks: candidatesIn(sheet, [pivot, ...pincers], all),
        links: pincers.map((cell) => {
          const [clash] = digitsIn(options[cell] & ~shared);
          return {
            ends: [
              { cell: pivot, digit: clash },
              { cell, digit: clash },
            ],
            isStrong: false,
          };
        }),
        strikes,
      };
    }
  }
}

/** Some cells of a house with one candidate to spare, and a cell of two candidates that can take one of them away. */
export function* largerWings(sheet: Sheet, size: 3 | 4 | 5): Generator<Step> {
  const { options } = sheet;
  const pairs = withCount(sheet, CELLS, 2);
  for (const house of HOUSES) {
    for (const body of coverings(CELLS_OF[house], (cell) => options[cell], size, size + 1)) {
      const set = optionsOf(sheet, body);
      const holding = (digit: number): Cell[] => body.filter((cell) => options[cell] & bit(digit));
      for (const tip of pairs.filter((cell) => !body.includes(cell) && (options[cell] & ~set) === 0)) {
        for (const [clash, digit] of [digitsIn(options[tip]), digitsIn(options[tip]).toReversed()]) {
          const strikes = holding(clash).every((cell) => sees(cell, tip))
            ? seeingAll(sheet, [tip, ...holding(digit)], digit)
            : [];
          if (strikes.length === 0) continue;
          yield {
            technique: LARGER[size][0],
            rating: LARGER[size][1],
            idea: `Find ${inWords(size)} cells there with ${inWords(size + 1)} candidates between them: if they lose one digit, they need all the others. Then find a cell with two of those candidates that could take one away.`,
            why:
              `${cellName(tip)} is ${digit} or ${clash}. If it is ${clash}, ${cellsName(body)} are left with just ${setName(set & ~bit(clash))}, and need them all. ` +
              `So ${cellsName([tip, ...holding(digit)], 'or')} is ${digit}, and no cell that sees them all can be.`,
            houses: [house],
            marks: candidatesIn(sheet, [tip, ...body], ALL_DIGITS),
            strikes,
          };
        }
      }
    }
  }
}

function withCount({ options }: Sheet, cells: readonly Cell[], count: number): Cell[] {
  return cells.filter((cell) => digitsIn(options[cell]).length === count);
}
