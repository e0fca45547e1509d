import { inWords, listed } from '../../text/words';
import { COLOURS } from './board';
import { blastsFrom, bombsOn, collapse } from './bombs';
import { linesOn } from './lines';
import type { Board, Cell, Piece, State } from './types';

/** What the next blast would do to the board as it stands; null with no bomb live. */
export function forecast(state: State): string | null {
  const bomb = bombsOn(state)
    .toSorted((a, b) => a.piece.fuse - b.piece.fuse)
    .at(0);
  if (bomb === undefined || state.outcome !== null) return null;
  const blasts = blastsFrom(state, [bomb]);
  const chain = blasts.length > 1 ? ', setting off the other bomb too' : '';
  const lined = [...new Set(linesOn(collapse(state, blasts).board).map(({ colour }) => colour))];
  const fall = lined.length > 0 ? ` The fall would then give ${listed(lined)} a line.` : '';
  return `As things stand, the blast will clear ${toll(state, bomb)}${chain}.${fall}`;
}

/** The counters that a bomb would clear, in words. */
export function toll(board: Board, bomb: Cell): string {
  return tally(blastsFrom(board, [bomb]).flatMap(({ cleared }) => cleared.map(({ piece }) => piece)));
}

/** The counters among some pieces, in words: `two red counters and one yellow`. */
export function tally(pieces: readonly Piece[]): string {
  const counts = COLOURS.map((colour) => ({
    colour,
    count: pieces.filter((piece) => piece === colour).length,
  }));
  const phrases = counts
    .filter(({ count }) => count > 0)
    .map(
      ({ colour, count }, index) =>
        `${inWords(count)} ${colour}${index > 0 ? '' : count > 1 ? ' counters' : ' counter'}`,
    );
  return phrases.length > 0 ? listed(phrases) : 'no counters';
}
