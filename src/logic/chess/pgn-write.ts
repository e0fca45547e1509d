import { INITIAL_FEN } from 'chessops/fen';
import type { Player } from '../match/save';
import { clockTime } from '../text/words';
import { resultOf } from './commentary';
import { colourToMove, fenAt, moveNumber, seatOf } from './line';
import type { State } from './types';

const LINE_LENGTH = 75;

/** A game as PGN. `date` is written `2026.01.31`. */
export function writePgn(state: State, seats: readonly Player[], date: string): string {
  const { first, control, isChess960, outcome } = state;
  const result = resultOf(state);
  const tags = {
    Event: 'Casual game',
    Site: 'Parlour',
    Date: date,
    Round: '-',
    White: seats[seatOf(state, 'white')].name,
    Black: seats[seatOf(state, 'black')].name,
    Result: result,
    ...(isChess960 && { Variant: 'Chess960' }),
    ...((isChess960 || first !== INITIAL_FEN) && { SetUp: '1', FEN: first }),
    ...(control && { TimeControl: `${control.base / 1000}+${control.increment / 1000}` }),
    ...(outcome && { Termination: outcome.reason.startsWith('time') ? 'time forfeit' : 'normal' }),
  };
  const head = Object.entries(tags).map(
    ([name, value]) => `[${name} "${value.replace(/\p{Cc}/gu, ' ').replace(/["\\]/g, '\\$&')}"]\n`,
  );
  return `${head.join('')}\n${wrapped([...movetext(state), result])}\n`;
}

function movetext(state: State): string[] {
  return state.plies.flatMap(({ san, left }, index) => {
    const fen = fenAt(state, index);
    // Black's move is numbered only where it does not come straight after White's.
    const isNumbered =
      colourToMove(fen) === 'white' || index === 0 || state.plies[index - 1].left !== undefined;
    const move = isNumbered ? `${moveNumber(fen).replace('…', '...')} ${san}` : san;
    return left === undefined ? [move] : [move, `{[%clk ${clockTime(left, true)}]}`];
  });
}

function wrapped(words: readonly string[]): string {
  return words.reduce((text, word) => {
    const used = text.length - text.lastIndexOf('\n');
    return `${text}${used + word.length > LINE_LENGTH ? '\n' : ' '}${word}`;
  });
}
