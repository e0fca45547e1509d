import * as v from 'valibot';
import { checkFault, wholeNumber, type Schema } from '../../schema';
import { msg } from '../../text/message';
import { emptyCells, LINE, pieceAt, shapeFault, SIDE } from './board';
import { bombsOn, FUSE } from './bombs';
import { linesOn } from './lines';
import type { Move, Resignation, State } from './types';

const seat = wholeNumber(0, 1);
const piece = v.union([v.picklist(['red', 'yellow']), v.object({ fuse: wholeNumber(1, FUSE) })]);
const outcome = v.variant('result', [
  v.object({
    result: v.literal('win'),
    winner: seat,
    reason: v.picklist(['connected', 'fell-into-line', 'resignation']),
  }),
  v.object({ result: v.literal('draw'), reason: v.picklist(['board-full', 'both-connected']) }),
]);

const fields: Schema<State> = v.object({
  width: wholeNumber(SIDE.min, SIDE.max),
  height: wholeNumber(SIDE.min, SIDE.max),
  line: wholeNumber(LINE.min, LINE.max),
  columns: v.array(v.array(piece)),
  specials: v.boolean(),
  turn: seat,
  stock: v.pipe(v.array(v.object({ blitz: v.boolean(), bomb: v.boolean() })), v.length(2)),
  lastDrop: v.nullable(v.object({ column: wholeNumber(), row: wholeNumber() })),
  outcome: v.nullable(outcome),
});

/** A move from a file or a worker. */
export const moveSchema: Schema<Move | Resignation> = v.variant('kind', [
  v.object({ kind: v.picklist(['drop', 'blitz', 'bomb']), column: wholeNumber(0, SIDE.max - 1) }),
  v.object({ kind: v.literal('resign'), seat }),
]);

/** A position from a file or from storage: well formed, and one that play can go on from. */
export const stateSchema: Schema<State> = v.pipe(
  fields,
  v.check((state) => shapeFault(state) === null, checkFault(msg('the line does not fit the board'))),
  v.check(fitsBoard, checkFault(msg('the pieces do not fit the board'))),
  v.check(specialsAddUp, checkFault(msg('there are more specials than the game allows'))),
  v.check(outcomeFits, checkFault(msg('the result does not match the board'))),
);

function fitsBoard(state: State): boolean {
  const { columns, width, height, lastDrop } = state;
  const fits = columns.length === width && columns.every((stack) => stack.length <= height);
  return fits && (lastDrop === null || pieceAt(state, lastDrop) !== undefined);
}

function specialsAddUp(state: State): boolean {
  const live = bombsOn(state).length;
  if (!state.specials) return live === 0 && state.stock.every(({ blitz, bomb }) => !blitz && !bomb);
  return live <= state.stock.filter(({ bomb }) => !bomb).length;
}

function outcomeFits(state: State): boolean {
  const decided = linesOn(state).length > 0 || emptyCells(state) === 0;
  return decided === (state.outcome !== null && state.outcome.reason !== 'resignation');
}
