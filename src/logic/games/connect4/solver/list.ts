import { accept, refuse, type Result } from '../../../result';
import { decodeText } from '../../../text/decode';
import { msg, sentences } from '../../../text/message';
import { quoted } from '../../../text/words';
import { connect4 } from '../rules';
import type { State } from '../types';
import { after, EMPTY, SOLVED_SHAPE, type Position } from './position';

/** An unfinished position, with the columns that led to it as they were written. */
export interface Listed {
  readonly moves: string;
  readonly state: State;
  readonly position: Position;
}

/** The largest list of positions that is read, in bytes. */
export const MAX_LIST_BYTES = 10_000_000;

/** The position that some columns, counted from 1, lead to. `-` is the empty board. */
export function readMoves(moves: string): Result<Listed> {
  const start = connect4.setUp({ ...SOLVED_SHAPE, specials: false, first: 0 }, 0);
  if (!start.ok) return start;
  let state = start.value;
  let position = EMPTY;
  for (const [index, digit] of (moves === '-' ? [] : Array.from(moves)).entries()) {
    const column = Number(digit) - 1;
    const number = index + 1;
    if (!/[1-7]/.test(digit))
      return refuse(
        msg('Move {number} is {text}, but the columns are 1 to 7.', { number, text: quoted(digit) }),
      );
    const step = connect4.apply(state, { kind: 'drop', column });
    if (!step.ok) return refuse(sentences(msg('Move {number} cannot be played.', { number }), step.reason));
    if (step.value.state.outcome)
      return refuse(msg('Move {number} ends the game, so there is nothing to solve.', { number }));
    state = step.value.state;
    position = after(position, column);
  }
  return accept({ moves, state, position });
}

/** The position at the start of each line of a file. Blank lines and `#` comments are skipped. */
export function readPositions(bytes: Uint8Array): Result<Iterable<{ line: number; read: Result<Listed> }>> {
  if (bytes.length > MAX_LIST_BYTES)
    return refuse(msg('It is larger than the limit of {limit, number} MB.', { limit: MAX_LIST_BYTES / 1e6 }));
  const lines = decodeText(bytes).split(/\r\n?|\n/);
  const written = lines.flatMap((text, place) => {
    const [, moves = ''] = /^\s*"?([^\s,;#"]*)/.exec(text.replace(/[\u200B\uFEFF]/g, '')) ?? [];
    return moves === '' && /^\s*(#|$)/.test(text) ? [] : { line: place + 1, moves: moves || text.trim() };
  });
  if (written.length === 0) return refuse(msg('It has no positions.'));
  return accept(
    (function* () {
      for (const { line, moves } of written) yield { line, read: readMoves(moves) };
    })(),
  );
}
