import * as v from 'valibot';
import { STATE_LENGTHS } from '../../match/random';
import { checkFault, wholeNumber, type Schema } from '../../schema';
import { msg } from '../../text/message';
import { isLocked } from './board';
import { ALL_DIGITS, CELLS, clashesIn } from './grid';
import { LAST_STAGE } from './hints';
import { LEVELS } from './levels';
import { CHECKING, SOURCES, type Move, type State } from './types';

const cell = wholeNumber(0, 80);
const digit = wholeNumber(0, 9);
const notes = wholeNumber(0, ALL_DIGITS);
const forEachCell = (entry: Schema<number>): Schema<number[]> => v.pipe(v.array(entry), v.length(81));
// A grid has no more candidates than this.
const candidates = v.pipe(v.array(v.object({ cell, digit })), v.maxLength(729));
const steps = v.array(v.array(v.object({ cell, digit, notes })));

/** Checks a move from outside. */
export const moveSchema: Schema<Move> = v.variant('type', [
  v.object({ type: v.picklist(['enter', 'note']), cell, digit }),
  v.object({ type: v.literal('strike'), candidates, keepsNotes: v.optional(v.boolean()) }),
  v.object({ type: v.literal('ask'), about: v.optional(candidates) }),
  v.object({ type: v.literal('check'), checking: v.picklist(CHECKING) }),
  v.object({ type: v.literal('fill-notes'), cell: v.optional(cell) }),
  v.object({ type: v.picklist(['reveal', 'undo', 'redo', 'rewind']) }),
]);

const fields: Schema<State> = v.object({
  givens: forEachCell(digit),
  level: v.picklist(LEVELS),
  rating: v.number(),
  source: v.picklist(SOURCES),
  checking: v.picklist(CHECKING),
  solution: forEachCell(wholeNumber(1, 9)),
  digits: forEachCell(digit),
  notes: forEachCell(notes),
  revealed: v.array(cell),
  past: steps,
  future: steps,
  mistakes: wholeNumber(),
  asked: wholeNumber(),
  explained: wholeNumber(),
  stage: wholeNumber(0, LAST_STAGE),
  told: v.optional(v.array(v.object({ cell, digit, stage: wholeNumber(1, LAST_STAGE) }))),
  random: v.pipe(
    v.array(v.number()),
    v.check((words) => STATE_LENGTHS.includes(words.length)),
  ),
  outcome: v.nullable(
    v.object({ result: v.literal('win'), winner: v.literal(0), reason: v.literal('solved') }),
  ),
});

/** Checks a state from outside. */
export const stateSchema: Schema<State> = v.pipe(
  fields,
  v.check(agrees, checkFault(msg('its digits do not fit its solution'))),
);

function agrees(state: State): boolean {
  const { givens, digits, solution, outcome } = state;
  const isRight = (some: number): boolean => digits[some] === solution[some];
  return (
    clashesIn(solution).length === 0 &&
    CELLS.every(
      (some) =>
        (givens[some] === 0 || givens[some] === solution[some]) && (!isLocked(state, some) || isRight(some)),
    ) &&
    CELLS.every(isRight) === (outcome !== null)
  );
}
