import { capitalised } from '../../../text/words';
import {
  bit,
  BOXES,
  CELLS,
  CELLS_OF,
  DIGITS,
  digitsIn,
  HOUSES_OF,
  PEERS,
  sees,
  type Candidate,
  type House,
} from '../grid';
import { aDigit, cellInFull, cellName, houseName } from '../names';
import { placesIn, type Sheet, type Step } from './step';

/** A digit that has one place left in one of some houses. The fullest house is taken, as the easiest to see. */
export function hiddenSingle(sheet: Sheet, houses: readonly House[]): Step | null {
  let best: { house: House; digit: number; open: number } | null = null;
  for (const house of houses) {
    let [once, twice] = [0, 0];
    for (const cell of CELLS_OF[house]) {
      twice |= once & sheet.options[cell];
      once |= sheet.options[cell];
    }
    const open = digitsIn(once).length;
    if (once !== twice && open < (best?.open ?? Infinity))
      best = { house, digit: digitsIn(once & ~twice)[0], open };
  }
  if (best === null) return null;
  const { house, digit, open } = best;
  const [cell] = placesIn(sheet, house, digit);
  const others = CELLS_OF[house].filter((other) => other !== cell && sheet.digits[other] === 0);
  const blockers = CELLS.filter(
    (some) => sheet.digits[some] === digit && others.some((other) => sees(some, other)),
  );
  const isPlain = others.every((other) => blockers.some((blocker) => sees(blocker, other)));
  const cause = isPlain
    ? `already has ${aDigit(digit)} in its ${['column or box', 'row or box', 'row or column'][Math.floor(house / 9)]}`
    : `has had its ${digit} ruled out`;
  return {
    technique: 'Hidden single',
    rating: BOXES.includes(house) ? 1.2 : 1.5,
    idea: `One digit has only one place left in ${houseName(house)}.`,
    why:
      open === 1
        ? `${capitalised(cellInFull(cell))} is the last empty cell of ${houseName(house)}, and ${digit} is the digit that is missing.`
        : `There must be ${aDigit(digit)} in ${houseName(house)}. Every other empty cell there ${cause}, so it goes in ${cellInFull(cell)}.`,
    houses: [house],
    marks: blockers.map((blocker) => ({ cell: blocker, digit })),
    strikes: others.map((other) => ({ cell: other, digit })),
    place: { cell, digit },
  };
}

/** A cell that has one candidate left. */
export function nakedSingle({ digits, options }: Sheet): Step | null {
  const cell = options.findIndex((set) => digitsIn(set).length === 1);
  if (cell < 0) return null;
  const [digit] = digitsIn(options[cell]);
  const marks = DIGITS.flatMap((other): Candidate[] => {
    const holder = PEERS[cell].find((peer) => digits[peer] === other);
    return holder === undefined ? [] : [{ cell: holder, digit: other }];
  });
  const cause =
    marks.length === 8
      ? 'is already in its row, column or box'
      : 'is in its row, column or box, or has been ruled out';
  return {
    technique: 'Naked single',
    rating: 2.3,
    idea: 'One cell has only one digit left that could go in it.',
    why: `${capitalised(cellInFull(cell))} must be ${digit}, because every other digit ${cause}.`,
    houses: HOUSES_OF[cell].slice(2),
    marks,
    strikes: [],
    place: { cell, digit },
  };
}

/** A step's strikes taken straight on to the digit that they leave one place for, in one of some houses. */
export function leadingToSingle(
  sheet: Sheet,
  step: Step,
  houses: readonly House[],
  rating: number,
): Step | null {
  for (const house of houses) {
    for (const digit of digitsIn(step.strikes.reduce((set, some) => set | bit(some.digit), 0))) {
      const strikes = step.strikes.filter(
        (some) => some.digit === digit && HOUSES_OF[some.cell].includes(house),
      );
      const left = placesIn(sheet, house, digit).filter(
        (cell) => !strikes.some((some) => some.cell === cell),
      );
      if (strikes.length === 0 || left.length !== 1) continue;
      return {
        ...step,
        technique: `Direct ${step.technique.toLowerCase()}`,
        rating,
        idea: `${step.idea} Here that leaves a digit only one place.`,
        why: `${step.why} That leaves one place for ${digit} in ${houseName(house)}: ${cellName(left[0])}.`,
        strikes,
        place: { cell: left[0], digit },
      };
    }
  }
  return null;
}
