import { inWords } from '../../../text/words';
import { ALL_DIGITS, bit, CELLS_OF, COLUMNS, DIGITS, HOUSES, ROWS, type House } from '../grid';
import { cellsName, houseName, housesName, setName } from '../names';
import { candidatesIn, coverings, optionsOf, placesIn, type Sheet, type Step } from './step';

/** How many cells, digits or lines a pattern has. */
export type Size = 2 | 3 | 4;

const SETS = { 2: 'pair', 3: 'triple', 4: 'quad' };
const FISH = { 2: 'X-wing', 3: 'Swordfish', 4: 'Jellyfish' };
const RATINGS = {
  naked: { 2: 3, 3: 3.6, 4: 5 },
  fish: { 2: 3.2, 3: 3.8, 4: 5.2 },
  hidden: { 2: 3.4, 3: 4, 4: 5.4 },
};

/** Some cells of a house that have only as many candidates between them. */
export function* nakedSets(sheet: Sheet, size: Size): Generator<Step> {
  for (const house of HOUSES) {
    for (const cells of coverings(CELLS_OF[house], (cell) => sheet.options[cell], size)) {
      const set = optionsOf(sheet, cells);
      const strikes = candidatesIn(
        sheet,
        CELLS_OF[house].filter((cell) => !cells.includes(cell)),
        set,
      );
      if (strikes.length === 0) continue;
      yield {
        technique: `Naked ${SETS[size]}`,
        rating: RATINGS.naked[size],
        idea: `If ${inWords(size)} cells of a row, column or box have only ${inWords(size)} candidates between them, they use those digits up.`,
        why: `${cellsName(cells)} can hold nothing but ${setName(set)}. They use those up, so no other cell of ${houseName(house)} can have one.`,
        houses: [house],
        marks: candidatesIn(sheet, cells, set),
        strikes,
      };
    }
  }
}

/** Some digits that have only as many places between them in a house. */
export function* hiddenSets(sheet: Sheet, size: Size): Generator<Step> {
  for (const house of HOUSES) {
    for (const digits of coverings(DIGITS, (digit) => spotsIn(sheet, house, digit), size)) {
      const set = digits.reduce((all, digit) => all | bit(digit), 0);
      const cells = CELLS_OF[house].filter((cell) => sheet.options[cell] & set);
      const strikes = candidatesIn(sheet, cells, ALL_DIGITS & ~set);
      if (strikes.length === 0) continue;
      yield {
        technique: `Hidden ${SETS[size]}`,
        rating: RATINGS.hidden[size],
        idea: `If ${inWords(size)} digits have only ${inWords(size)} places between them in a row, column or box, those cells have no room for any other.`,
        why: `In ${houseName(house)}, ${setName(set)} can only go in ${cellsName(cells)}. They fill those cells, so nothing else can go there.`,
        houses: [house],
        marks: candidatesIn(sheet, cells, set),
        strikes,
      };
    }
  }
}

/** Some rows in which a digit keeps to as many columns, or the other way round. */
export function* fish(sheet: Sheet, size: Size): Generator<Step> {
  for (const digit of DIGITS) {
    for (const [along, across] of [
      [ROWS, COLUMNS],
      [COLUMNS, ROWS],
    ]) {
      for (const bases of coverings(along, (line) => spotsIn(sheet, line, digit), size)) {
        const cells = bases.flatMap((line) => placesIn(sheet, line, digit));
        const covers = across.filter((line) => cells.some((cell) => CELLS_OF[line].includes(cell)));
        const others = covers
          .flatMap((line) => placesIn(sheet, line, digit))
          .filter((cell) => !cells.includes(cell));
        if (others.length === 0) continue;
        yield {
          technique: FISH[size],
          rating: RATINGS.fish[size],
          idea: `If in ${inWords(size)} rows a digit keeps to the same ${inWords(size)} columns, it cannot go elsewhere in those columns. Rows and columns can swap parts.`,
          why: `In ${housesName(bases)}, ${digit} can only go in ${housesName(covers)}. Those ${inWords(size)} ${digit}s take one of these lines each, and leave none for any other cell in them.`,
          houses: bases,
          marks: candidatesIn(sheet, cells, bit(digit)),
          strikes: candidatesIn(sheet, others, bit(digit)),
        };
      }
    }
  }
}

/** A digit's places in a house, as a set of positions along it. */
function spotsIn({ options }: Sheet, house: House, digit: number): number {
  return CELLS_OF[house].reduce(
    (spots, cell, place) => (options[cell] & bit(digit) ? spots | (1 << place) : spots),
    0,
  );
}
