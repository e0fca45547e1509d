import type { Outcome } from '../../match/rules';
import type { Player } from '../../match/players';
import { capitalised, counted, inWords, listed } from '../../text/words';
import { COLOURS, contentOf, isBomb, opponentOf, pieceAt } from './board';
import { bombsOn } from './bombs';
import type { Selection } from './controls';
import { tally } from './forecast';
import type { Cell, GameEvent, State } from './types';

export { caption, headline } from '../../match/status';

/** A cell's name for screen readers: `Column 4, row 1: red`. */
export function cellName(state: State, cell: Cell): string {
  return `Column ${cell.column + 1}, row ${cell.row + 1}: ${contentOf(pieceAt(state, cell))}`;
}

/** The line under the headline: how the game ended, what is armed, or what the specials are doing. */
export function detail(
  state: State,
  seats: readonly Player[],
  selection: Selection,
  lastTurn: readonly GameEvent[],
): string {
  if (state.outcome) return ending(state, state.outcome, seats);
  if (selection.armed === 'blitz') return 'Blitz is armed: choose a column to empty.';
  if (selection.armed === 'bomb') return 'Time Bomb is armed: choose its column.';
  const news = [...lastTurn.flatMap((event) => recap(event, seats)), ...countdown(state)];
  if (news.length > 0) return news.join(' ');
  const colour = COLOURS[state.turn];
  return seats[state.turn].kind === 'bot' ? `It plays ${colour}.` : `Drop a ${colour} counter in a column.`;
}

/** What happened in a turn, for someone who cannot see the board. */
export function narrate(events: readonly GameEvent[], seats: readonly Player[]): string {
  return events.flatMap((event) => sentences(event, seats)).join(' ');
}

// A counter that vanishes needs a word of explanation for whoever looked away.
function recap(event: GameEvent, seats: readonly Player[]): string[] {
  if (event.type === 'blitzed') return sentences(event, seats);
  if (event.type !== 'exploded') return [];
  return [
    `The blast cleared ${tally(event.blasts.flatMap(({ cleared }) => cleared.map(({ piece }) => piece)))}.`,
  ];
}

function countdown(state: State): string[] {
  const fuses = bombsOn(state)
    .map(({ piece }) => piece.fuse)
    .toSorted((a, b) => a - b);
  if (fuses.length > 1) return [`The bombs go off in ${listed(fuses)} turns.`];
  return fuses.map((fuse) => `The bomb goes off ${fuse === 1 ? 'after this turn' : `in ${fuse} turns`}.`);
}

function sentences(event: GameEvent, seats: readonly Player[]): string[] {
  switch (event.type) {
    case 'dropped': {
      const piece = isBomb(event.piece) ? 'a Time Bomb' : event.piece;
      return [`${seats[event.seat].name} dropped ${piece} in ${where(event)}.`];
    }
    case 'blitzed': {
      const defused = event.cleared.some(isBomb) ? ', defusing the bomb' : '';
      return [`${seats[event.seat].name} blitzed column ${event.column + 1}${defused}.`];
    }
    case 'ticked':
      return event.bombs
        .filter(({ piece }) => piece.fuse > 0)
        .map((bomb) => `The bomb in ${where(bomb)} has ${counted(bomb.piece.fuse, 'turn')} left.`);
    case 'exploded':
      return event.blasts.map(
        (blast) =>
          `The bomb in ${where(blast)} exploded, clearing ${tally(blast.cleared.map(({ piece }) => piece))}.`,
      );
    case 'fell': {
      const columns = [...new Set(event.falls.map(({ column }) => column + 1))];
      return [`Pieces fell in ${columns.length > 1 ? 'columns' : 'column'} ${listed(columns)}.`];
    }
    case 'resigned':
      return [`${seats[event.seat].name} resigned.`];
    case 'ended':
      return event.lines.map(
        ({ colour, cells }) =>
          `${capitalised(colour)} has a line from ${where(cells[0])} to ${where(cells[cells.length - 1])}.`,
      );
  }
}

function where({ column, row }: Cell): string {
  return `column ${column + 1}, row ${row + 1}`;
}

function ending(state: State, outcome: Outcome, seats: readonly Player[]): string {
  const line = `${inWords(state.line)} in a row`;
  if (outcome.result === 'draw') {
    return outcome.reason === 'board-full' ? 'The board is full.' : `The blast left both with ${line}.`;
  }
  if (outcome.reason === 'resignation') return `${seats[opponentOf(outcome.winner)].name} resigned.`;
  if (outcome.reason === 'connected') return `${capitalised(line)} for ${COLOURS[outcome.winner]}.`;
  return `The blast dropped ${COLOURS[outcome.winner]} into ${line}.`;
}
