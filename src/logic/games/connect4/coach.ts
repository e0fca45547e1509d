import type { Thinking } from '../../match/bot';
import { capitalised, inWords, listed } from '../../text/words';
import { COLOURS, isBomb, landingCell, sameCell, withPiece } from './board';
import { blastsFrom, bombsOn } from './bombs';
import { FULL_EFFORT } from './bot/bots';
import { search, type Finding } from './bot/search';
import { tally, toll } from './forecast';
import { legalMoves } from './legality';
import { completesLine, runsThrough } from './lines';
import { takeTurn } from './turn';
import type { Board, Cell, Colour, Move, State } from './types';

/** A suggested move, and why. */
export interface Hint {
  readonly move: Move;
  readonly text: string;
}

interface Situation extends Pick<Finding, 'move' | 'forced'> {
  readonly before: State;
  readonly after: State;
  readonly mine: Colour;
  readonly theirs: Colour;
}

// Among nearly equal moves a coach should teach the usual one, not vary for the sake of it.
const COACH_EFFORT = { ...FULL_EFFORT, nodes: 200_000, whim: 0, centring: 6, scoresAll: true };

// The first of these that has something to say gives the reason, so the most pressing come first.
const REASONS = [winsNow, stopsWin, forcesWin, holdsOut, usesSpecial, threatens, avoidsTrap, dodges, builds];

/** The best move that a full search finds, with the reason in plain words, and every move's score. */
export function hint(state: State, thinking: Thinking): Hint & Pick<Finding, 'scores'> {
  const finding = search(state, COACH_EFFORT, thinking);
  return { move: finding.move, text: explain(state, finding), scores: finding.scores };
}

/** Says what to play, and what it achieves. */
export function explain(before: State, { move, forced }: Pick<Finding, 'move' | 'forced'>): string {
  const after = takeTurn(before, move).state;
  const [mine, theirs] = [COLOURS[before.turn], COLOURS[after.turn]];
  const situation = { before, after, move, forced, mine, theirs };
  const reason = REASONS.reduce<string | null>((found, next) => found ?? next(situation), null);
  const action = { drop: 'Play column', blitz: 'Blitz column', bomb: 'Drop your Time Bomb in column' };
  return `${action[move.kind]} ${move.column + 1}. ${reason ?? keepsOptions(situation)}`;
}

function winsNow({ before, after }: Situation): string | null {
  if (after.outcome?.result === 'draw') return 'It ends the game in a draw, and there is nothing better.';
  if (after.outcome?.winner !== before.turn) return null;
  if (after.outcome.reason === 'connected') return `That makes ${inWords(before.line)} in a row and wins.`;
  return 'The bomb then goes off, and your counters fall into a winning line.';
}

function stopsWin({ before, after, move, theirs, forced }: Situation): string | null {
  if (after.outcome !== null || winningMoves(after).length > 0) return null;
  const danger = winningColumns(before, theirs);
  const bleak = forced?.result === 'loss' ? ' Best play still beats you, but make them find it.' : '';
  if (danger.includes(move.column) || (danger.length > 0 && move.kind === 'blitz')) {
    return `It stops ${theirs} from winning in ${columnsNamed(danger)}.${bleak}`;
  }
  const ignored = legalMoves(before).map((other) => takeTurn(before, other).state.outcome);
  const blastLoses = ignored.some((outcome) => outcome?.result === 'win' && outcome.winner === after.turn);
  return blastLoses ? `It stops the blast from dropping ${theirs} into a line.${bleak}` : null;
}

function forcesWin({ after, forced, mine }: Situation): string | null {
  if (forced?.result !== 'win') return null;
  const threats = winningColumns(after, mine);
  const moves = Math.ceil(forced.turns / 2);
  const how = threats.length > 1 ? `It threatens to win in both ${columnsNamed(threats.slice(0, 2))}. ` : '';
  return `${how}Whatever the reply, you can force a win within ${inWords(moves)} moves, counting this one.`;
}

function holdsOut({ before, forced, theirs }: Situation): string | null {
  if (forced?.result !== 'loss') return null;
  const danger = winningColumns(before, theirs);
  if (danger.length > 1)
    return `${capitalised(theirs)} can win in ${columnsNamed(danger)}, and you can block only one.`;
  return `With best play ${theirs} wins whatever you do, but this holds out longest.`;
}

function usesSpecial({ before, move }: Situation): string | null {
  const stack = before.columns[move.column];
  if (move.kind === 'blitz') {
    const defuses = stack.some(isBomb) ? 'defuses the bomb and ' : '';
    return `It ${defuses}clears ${tally(stack)}.`;
  }
  if (move.kind === 'drop') return null;
  const cell = { column: move.column, row: stack.length };
  const bombed = withPiece(before, move.column, { fuse: 1 });
  return `As things stand it would clear ${toll(bombed, cell)}, and you move first after the blast.`;
}

function threatens({ before, after, move, mine, theirs }: Situation): string | null {
  const threats = winningColumns(after, mine);
  const where =
    threats.length === 1 && threats[0] === move.column ? 'on top of it' : `in ${columnsNamed(threats)}`;
  if (threats.length > 0) return `You then threaten to win ${where}, so ${theirs} must answer.`;
  const fresh = waitingThreats(after, mine).find((cell) => !completesLine(before, cell, mine));
  if (fresh === undefined) return null;
  return `It sets a trap: if ${theirs} builds column ${fresh.column + 1} to ${inWords(fresh.row)} high, you win on top.`;
}

function avoidsTrap({ before, theirs }: Situation): string | null {
  const traps = legalMoves(before)
    .filter((move) => move.kind === 'drop' && winningMoves(takeTurn(before, move).state).length > 0)
    .map(({ column }) => column);
  return traps.length > 0 ? `It is safe, while ${columnsNamed(traps, 'or')} would let ${theirs} win.` : null;
}

function dodges({ before, move, mine }: Situation): string | null {
  const isDoomed = (column: number): boolean => {
    const cell = landingCell(before, column);
    if (cell === null) return false;
    const blasts = blastsFrom(withPiece(before, column, mine), bombsOn(before));
    return blasts.some(({ cleared }) => cleared.some((lost) => sameCell(lost, cell)));
  };
  const doomed = [...before.columns.keys()].filter(isDoomed);
  if (doomed.length === 0 || doomed.includes(move.column)) return null;
  return `It is clear of the blast. A counter played in ${columnsNamed(doomed, 'or')} would be blown up.`;
}

function builds({ before, move, mine, theirs }: Situation): string | null {
  const cell = { column: move.column, row: before.columns[move.column].length };
  const longest = (colour: Colour): number =>
    Math.max(...runsThrough(before, cell, colour).map((run) => run.length));
  if (longest(theirs) > 2 && longest(theirs) > longest(mine)) {
    return `It takes the cell where ${theirs} would make ${inWords(longest(theirs))} in a row.`;
  }
  return longest(mine) > 1 ? `It gives you ${inWords(longest(mine))} in a row to build on.` : null;
}

function keepsOptions({ before, move }: Situation): string {
  const central = Math.abs(2 * move.column - before.width + 1) <= 2;
  return central
    ? 'More lines pass through the middle than anywhere else.'
    : 'Nothing is urgent, and looking ahead this leaves you the best chances.';
}

/** The moves that win on the spot for the side to move. */
export function winningMoves(state: State): Move[] {
  return legalMoves(state).filter((move) => {
    const { outcome } = takeTurn(state, move).state;
    return outcome?.result === 'win' && outcome.winner === state.turn;
  });
}

function winningColumns(board: Board, colour: Colour): number[] {
  return [...board.columns.keys()].filter((column) => {
    const cell = landingCell(board, column);
    return cell !== null && completesLine(board, cell, colour);
  });
}

function waitingThreats(board: Board, colour: Colour): Cell[] {
  return board.columns
    .flatMap((stack, column) =>
      Array.from({ length: board.height }, (_, row) => ({ column, row })).slice(stack.length),
    )
    .filter((cell) => completesLine(board, cell, colour));
}

function columnsNamed(columns: readonly number[], joiner = 'and'): string {
  const numbers = columns.map((column) => column + 1);
  return `${numbers.length > 1 && joiner === 'and' ? 'columns' : 'column'} ${listed(numbers, joiner)}`;
}
