import { listOf, msg, sentences, type Message } from '../../text/message';
import { inWords } from '../../text/words';
import { blastsFrom, bombsOn, collapse } from './bombs';
import { linesOn } from './lines';
import { COLOUR_NAMES } from './names';
import type { Board, Cell, Piece, State } from './types';

/** What the next blast would do to the board as it stands; null with no bomb live. */
export function forecast(state: State): Message | null {
  const bomb = bombsOn(state)
    .toSorted((a, b) => a.piece.fuse - b.piece.fuse)
    .at(0);
  if (bomb === undefined || state.outcome !== null) return null;
  const blasts = blastsFrom(state, [bomb]);
  const counters = countersClearedBy(state, bomb);
  const winners = [...new Set(linesOn(collapse(state, blasts).board).map(({ colour }) => colour))];
  return sentences(
    blasts.length > 1
      ? msg('As things stand, the blast will clear {counters}, setting off the other bomb too.', { counters })
      : msg('As things stand, the blast will clear {counters}.', { counters }),
    winners.length > 0 &&
      msg('The fall would then give {colours} a line.', {
        colours: listOf(winners.map((colour) => COLOUR_NAMES[colour])),
      }),
  );
}

/** The counters that a bomb would clear, in words. */
export function countersClearedBy(board: Board, bomb: Cell): Message {
  return countersNamed(blastsFrom(board, [bomb]).flatMap(({ cleared }) => cleared.map(({ piece }) => piece)));
}

/** The counters among some pieces, in words: `two red counters and one yellow`. */
export function countersNamed(pieces: readonly Piece[]): Message {
  const red = pieces.filter((piece) => piece === 'red').length;
  const yellow = pieces.filter((piece) => piece === 'yellow').length;
  const values = { red, yellow, redInWords: inWords(red), yellowInWords: inWords(yellow) };
  if (yellow === 0)
    return msg(
      '{red, plural, =0 {no counters} one {{redInWords} red counter} other {{redInWords} red counters}}',
      values,
    );
  return red === 0
    ? msg('{yellowInWords} yellow {yellow, plural, one {counter} other {counters}}', values)
    : msg(
        '{redInWords} red {red, plural, one {counter} other {counters}} and {yellowInWords} yellow',
        values,
      );
}
