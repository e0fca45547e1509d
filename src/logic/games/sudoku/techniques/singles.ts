import { msg, sentences, type Message } from '../../../text/message';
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
import { cellInFull, cellName, houseName, kindOf, rowAndColumn } from '../names';
import { placesIn, type Position, type Step } from './step';

/** A digit that has one place left in one of some houses. The fullest house is taken, as the easiest to see. */
export function hiddenSingle(position: Position, houses: readonly House[]): Step | null {
  let best: { house: House; digit: number; open: number } | null = null;
  for (const house of houses) {
    let once = 0;
    let twice = 0;
    for (const cell of CELLS_OF[house]) {
      twice |= once & position.options[cell];
      once |= position.options[cell];
    }
    const open = digitsIn(once).length;
    if (once !== twice && open < (best?.open ?? Infinity))
      best = { house, digit: digitsIn(once & ~twice)[0], open };
  }
  if (best === null) return null;
  const { house, digit, open } = best;
  const [cell] = placesIn(position, house, digit);
  const others = CELLS_OF[house].filter((other) => other !== cell && position.digits[other] === 0);
  const blockers = CELLS.filter(
    (some) => position.digits[some] === digit && others.some((other) => sees(some, other)),
  );
  const isPlain = others.every((other) => blockers.some((blocker) => sees(blocker, other)));
  return {
    technique: 'hidden-single',
    rating: BOXES.includes(house) ? 1.2 : 1.5,
    idea: msg('One digit has only one place left in {house}.', { house: houseName(house) }),
    why: open === 1 ? lastCellText(house, { cell, digit }) : onlyPlaceText(house, { cell, digit }, isPlain),
    houses: [house],
    marks: blockers.map((blocker) => ({ cell: blocker, digit })),
    strikes: others.map((other) => ({ cell: other, digit })),
    place: { cell, digit },
  };
}

function lastCellText(house: House, { cell, digit }: Candidate): Message {
  const { row, column } = rowAndColumn(cell);
  return msg(
    'Row {row}, column {column} is the last empty cell of {house}, and {digit} is the digit that is missing.',
    { row, column, house: houseName(house), digit },
  );
}

/** `isPlain` if the digits on the board are enough to rule out the other cells. */
function onlyPlaceText(house: House, { cell, digit }: Candidate, isPlain: boolean): Message {
  const values = { digit, kind: kindOf(house), house: houseName(house), cell: cellInFull(cell) };
  return sentences(
    msg('There must be {digit, select, 8 {an 8} other {a {digit}}} in {house}.', values),
    isPlain
      ? msg(
          'Every other empty cell there already has {digit, select, 8 {an 8} other {a {digit}}} in {kind, select, row {its column or box} column {its row or box} other {its row or column}}, so it goes in {cell}.',
          values,
        )
      : msg('Every other empty cell there has had its {digit} ruled out, so it goes in {cell}.', values),
  );
}

/** A cell that has one candidate left. */
export function nakedSingle({ digits, options }: Position): Step | null {
  const cell = options.findIndex((set) => digitsIn(set).length === 1);
  if (cell < 0) return null;
  const [digit] = digitsIn(options[cell]);
  const marks = DIGITS.flatMap((other): Candidate[] => {
    const holder = PEERS[cell].find((peer) => digits[peer] === other);
    return holder === undefined ? [] : [{ cell: holder, digit: other }];
  });
  const { row, column } = rowAndColumn(cell);
  return {
    technique: 'naked-single',
    rating: 2.3,
    idea: msg('One cell has only one digit left that could go in it.'),
    why:
      marks.length === 8
        ? msg(
            'Row {row}, column {column} must be {digit}, because every other digit is already in its row, column or box.',
            { row, column, digit },
          )
        : msg(
            'Row {row}, column {column} must be {digit}, because every other digit is in its row, column or box, or has been ruled out.',
            { row, column, digit },
          ),
    houses: HOUSES_OF[cell].slice(2),
    marks,
    strikes: [],
    place: { cell, digit },
  };
}

/** A step's strikes taken straight on to the digit that they leave one place for, in one of some houses. */
export function leadingToSingle(position: Position, step: Step, houses: readonly House[]): Step | null {
  for (const house of houses) {
    for (const digit of digitsIn(step.strikes.reduce((set, some) => set | bit(some.digit), 0))) {
      const strikes = step.strikes.filter(
        (some) => some.digit === digit && HOUSES_OF[some.cell].includes(house),
      );
      const left = placesIn(position, house, digit).filter(
        (cell) => !strikes.some((some) => some.cell === cell),
      );
      if (strikes.length === 0 || left.length !== 1) continue;
      return {
        ...step,
        idea: sentences(step.idea, msg('Here that leaves a digit only one place.')),
        why: sentences(
          step.why,
          msg('That leaves one place for {digit} in {house}: {cell}.', {
            digit,
            house: houseName(house),
            cell: cellName(left[0]),
          }),
        ),
        strikes,
        place: { cell: left[0], digit },
      };
    }
  }
  return null;
}
