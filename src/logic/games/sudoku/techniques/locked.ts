import { bit, BOXES, DIGITS, housesAround, LINES, type House } from '../grid';
import { cellsName, houseName } from '../names';
import { candidatesIn, placesIn, type Sheet, type Step } from './step';

/** A digit whose places in a box all lie in one line. */
export function pointing(sheet: Sheet): Generator<Step> {
  return locked(sheet, BOXES, {
    technique: 'Pointing',
    rating: 2.6,
    idea: 'If a digit’s places in a box all lie in one row or column, it cannot go in the rest of that line.',
  });
}

/** A digit whose places in a line all lie in one box. */
export function claiming(sheet: Sheet): Generator<Step> {
  return locked(sheet, LINES, {
    technique: 'Claiming',
    rating: 2.8,
    idea: 'If a digit’s places in a row or column all lie in one box, it cannot go in the rest of that box.',
  });
}

function* locked(
  sheet: Sheet,
  homes: readonly House[],
  about: Pick<Step, 'technique' | 'rating' | 'idea'>,
): Generator<Step> {
  for (const home of homes) {
    for (const digit of DIGITS) {
      const cells = placesIn(sheet, home, digit);
      const crossed = cells.length > 1 ? housesAround(cells).find((house) => house !== home) : undefined;
      if (crossed === undefined) continue;
      const strikes = candidatesIn(
        sheet,
        placesIn(sheet, crossed, digit).filter((cell) => !cells.includes(cell)),
        bit(digit),
      );
      if (strikes.length === 0) continue;
      yield {
        ...about,
        why: `In ${houseName(home)}, ${digit} can only go in ${cellsName(cells, 'or')}. Whichever it is, that is also the ${digit} of ${houseName(crossed)}.`,
        houses: [home],
        marks: candidatesIn(sheet, cells, bit(digit)),
        strikes,
      };
    }
  }
}
