import { inWords, listed } from '../text/words';
import { COLOURS } from './board';
import { blastsFrom, bombsOn, collapse } from './bombs';
import { linesOn } from './lines';
import type { Board, Cell, State } from './types';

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

/** The counters that a bomb would clear, in words: `two red and one yellow`. */
export function toll(board: Board, bomb: Cell): string {
  const cleared = blastsFrom(board, [bomb]).flatMap((blast) => blast.cleared);
  const counts = COLOURS.flatMap((colour) => {
    const count = cleared.filter(({ piece }) => piece === colour).length;
    return count > 0 ? [`${inWords(count)} ${colour}`] : [];
  });
  return counts.length > 0 ? listed(counts) : 'no counters';
}
