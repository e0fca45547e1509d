import type { Outcome, Step } from '../../match/rules';
import { COLOURS, emptyCells, opponentOf, withPiece } from './board';
import { blastsFrom, bombsOn, burnFuses, collapse, FUSE } from './bombs';
import { completesLine, linesOn } from './lines';
import type { Connect4, GameEvent, Move, Special, State } from './types';

/** Plays a legal move and everything that follows from it. */
export function takeTurn(before: State, move: Move): Step<Connect4> {
  const seat = before.turn;
  const events: GameEvent[] = [];
  // Fuses burn before the move is made, so that a bomb's own turn does not count against it.
  let state = makeMove(burnFuses(before), move, events);

  if (move.kind === 'drop' && state.lastDrop && completesLine(state, state.lastDrop, COLOURS[seat])) {
    // The game ends at once, so the fuses stay as they stood.
    const won = withPiece(before, move.column, COLOURS[seat]);
    state = { ...state, columns: won.columns, outcome: { result: 'win', winner: seat, reason: 'connected' } };
  } else {
    state = setOffBombs(state, events);
  }
  if (state.outcome === null && emptyCells(state) === 0) {
    state = { ...state, outcome: { result: 'draw', reason: 'board-full' } };
  }
  if (state.outcome !== null) events.push({ type: 'ended', lines: linesOn(state) });
  return { state: { ...state, turn: opponentOf(seat) }, events };
}

function makeMove(state: State, { kind, column }: Move, events: GameEvent[]): State {
  const seat = state.turn;
  const spent = kind === 'drop' ? state : spend(state, kind);
  if (kind === 'blitz') {
    events.push({ type: 'blitzed', seat, column, cleared: state.columns[column] });
    return { ...spent, columns: state.columns.with(column, []), lastDrop: null };
  }
  const piece = kind === 'bomb' ? { fuse: FUSE } : COLOURS[seat];
  const cell = { column, row: state.columns[column].length };
  events.push({ type: 'dropped', seat, ...cell, piece });
  return { ...withPiece(spent, column, piece), lastDrop: cell };
}

function spend(state: State, special: Special): State {
  return { ...state, stock: state.stock.with(state.turn, { ...state.stock[state.turn], [special]: false }) };
}

function setOffBombs(state: State, events: GameEvent[]): State {
  const burning = bombsOn(state).filter(({ piece }) => piece.fuse < FUSE);
  if (burning.length > 0) events.push({ type: 'ticked', bombs: burning });
  const due = burning.filter(({ piece }) => piece.fuse === 0);
  if (due.length === 0) return state;

  const blasts = blastsFrom(state, due);
  const { board, falls } = collapse(state, blasts);
  events.push({ type: 'exploded', blasts });
  if (falls.length > 0) events.push({ type: 'fell', falls });
  return { ...board, lastDrop: null, outcome: outcomeOfFall(board) };
}

function outcomeOfFall(state: State): Outcome | null {
  const colours = [...new Set(linesOn(state).map((line) => line.colour))];
  if (colours.length === 0) return null;
  if (colours.length > 1) return { result: 'draw', reason: 'both-connected' };
  return { result: 'win', winner: COLOURS.indexOf(colours[0]), reason: 'fell-into-line' };
}
