import type { Thinking } from '../../match/bot';
import { msg, sentences, type Message } from '../../text/message';
import { inWords } from '../../text/words';
import { COLOURS, isBomb, landingCell, sameCell, withPiece } from './board';
import { blastsFrom, bombsOn } from './bombs';
import { FULL_EFFORT } from './bot/bots';
import { search, type Finding } from './bot/search';
import { countersClearedBy, countersNamed } from './forecast';
import { legalMoves } from './legality';
import { completesLine, runsThrough } from './lines';
import { COLOUR_NAMES, COLOUR_TITLES, columnList } from './names';
import { takeTurn } from './turn';
import type { Board, Cell, Colour, Move, State } from './types';

/** A suggested move, and why. */
export interface Hint {
  readonly move: Move;
  readonly text: Message;
}

interface Situation extends Pick<Finding, 'move' | 'forced'> {
  readonly before: State;
  readonly after: State;
  readonly mine: Colour;
  readonly theirs: Colour;
}

// Among nearly equal moves a coach should teach the usual one, not vary for the sake of it.
const COACH_EFFORT = { ...FULL_EFFORT, nodes: 200_000, noise: 0, centring: 6, scoresAll: true };

// The first of these that has something to say gives the reason, so the most pressing come first.
const REASONS = [winsNow, stopsWin, forcesWin, holdsOut, usesSpecial, threatens, avoidsTrap, dodges, builds];

/** The best move that a full search finds, with the reason in plain words, and every move's score. */
export function hint(state: State, thinking: Thinking): Hint & Pick<Finding, 'scores'> {
  const finding = search(state, COACH_EFFORT, thinking);
  return { move: finding.move, text: explain(state, finding), scores: finding.scores };
}

/** Says what to play, and what it achieves. */
export function explain(before: State, { move, forced }: Pick<Finding, 'move' | 'forced'>): Message {
  const after = takeTurn(before, move).state;
  const mine = COLOURS[before.turn];
  const theirs = COLOURS[after.turn];
  const situation = { before, after, move, forced, mine, theirs };
  const reason = REASONS.reduce<Message | null>((found, next) => found ?? next(situation), null);
  const instruction = msg(
    '{kind, select, blitz {Blitz column {column}.} bomb {Drop your Time Bomb in column {column}.} other {Play column {column}.}}',
    { kind: move.kind, column: move.column + 1 },
  );
  return sentences(instruction, reason ?? keepsOptions(situation));
}

function winsNow({ before, after }: Situation): Message | null {
  if (after.outcome?.result === 'draw')
    return msg('It ends the game in a draw, and there is nothing better.');
  if (after.outcome?.winner !== before.turn) return null;
  if (after.outcome.reason === 'connected')
    return msg('That makes {length} in a row and wins.', { length: inWords(before.line) });
  return msg('The bomb then goes off, and your counters fall into a winning line.');
}

function stopsWin({ before, after, move, theirs, forced }: Situation): Message | null {
  if (after.outcome !== null || winningMoves(after).length > 0) return null;
  const danger = winningColumns(before, theirs);
  const colour = COLOUR_NAMES[theirs];
  const warning = forced?.result === 'loss' && msg('Best play still beats you, but make them find it.');
  if (danger.includes(move.column) || (danger.length > 0 && move.kind === 'blitz')) {
    return sentences(
      msg('It stops {colour} from winning in {count, plural, one {column} other {columns}} {columns}.', {
        colour,
        ...columnList(danger),
      }),
      warning,
    );
  }
  const ignored = legalMoves(before).map((other) => takeTurn(before, other).state.outcome);
  const blastLoses = ignored.some((outcome) => outcome?.result === 'win' && outcome.winner === after.turn);
  return blastLoses
    ? sentences(msg('It stops the blast from dropping {colour} into a line.', { colour }), warning)
    : null;
}

function forcesWin({ after, forced, mine }: Situation): Message | null {
  if (forced?.result !== 'win') return null;
  const threats = winningColumns(after, mine);
  const moves = Math.ceil(forced.turns / 2);
  return sentences(
    threats.length > 1 &&
      msg('It threatens to win in both columns {one} and {other}.', {
        one: threats[0] + 1,
        other: threats[1] + 1,
      }),
    msg(
      'Whatever the reply, you can force a win within {count, plural, one {{number} move} other {{number} moves}}, counting this one.',
      { count: moves, number: inWords(moves) },
    ),
  );
}

function holdsOut({ before, forced, theirs }: Situation): Message | null {
  if (forced?.result !== 'loss') return null;
  const danger = winningColumns(before, theirs);
  if (danger.length > 1)
    return msg('{colour} can win in columns {columns}, and you can block only one.', {
      colour: COLOUR_TITLES[theirs],
      ...columnList(danger),
    });
  return msg('With best play {colour} wins whatever you do, but this holds out longest.', {
    colour: COLOUR_NAMES[theirs],
  });
}

function usesSpecial({ before, move }: Situation): Message | null {
  const stack = before.columns[move.column];
  if (move.kind === 'blitz') {
    const counters = countersNamed(stack);
    return stack.some(isBomb)
      ? msg('It defuses the bomb and clears {counters}.', { counters })
      : msg('It clears {counters}.', { counters });
  }
  if (move.kind === 'drop') return null;
  const cell = { column: move.column, row: stack.length };
  const bombed = withPiece(before, move.column, { fuse: 1 });
  return msg('As things stand it would clear {counters}, and you move first after the blast.', {
    counters: countersClearedBy(bombed, cell),
  });
}

function threatens({ before, after, move, mine, theirs }: Situation): Message | null {
  const threats = winningColumns(after, mine);
  const colour = COLOUR_NAMES[theirs];
  if (threats.length === 1 && threats[0] === move.column)
    return msg('You then threaten to win on top of it, so {colour} must answer.', { colour });
  if (threats.length > 0)
    return msg(
      'You then threaten to win in {count, plural, one {column} other {columns}} {columns}, so {colour} must answer.',
      { colour, ...columnList(threats) },
    );
  const fresh = waitingThreats(after, mine).find((cell) => !completesLine(before, cell, mine));
  if (fresh === undefined) return null;
  return msg('It sets a trap: if {colour} builds column {column} to {height} high, you win on top.', {
    colour,
    column: fresh.column + 1,
    height: inWords(fresh.row),
  });
}

function avoidsTrap({ before, theirs }: Situation): Message | null {
  const traps = legalMoves(before)
    .filter((move) => move.kind === 'drop' && winningMoves(takeTurn(before, move).state).length > 0)
    .map(({ column }) => column);
  if (traps.length === 0) return null;
  return msg('It is safe, while column {columns} would let {colour} win.', {
    colour: COLOUR_NAMES[theirs],
    ...columnList(traps, 'or'),
  });
}

function dodges({ before, move, mine }: Situation): Message | null {
  const isDoomed = (column: number): boolean => {
    const cell = landingCell(before, column);
    if (cell === null) return false;
    const blasts = blastsFrom(withPiece(before, column, mine), bombsOn(before));
    return blasts.some(({ cleared }) => cleared.some((lost) => sameCell(lost, cell)));
  };
  const doomed = [...before.columns.keys()].filter(isDoomed);
  if (doomed.length === 0 || doomed.includes(move.column)) return null;
  return msg(
    'It is clear of the blast. A counter played in column {columns} would be blown up.',
    columnList(doomed, 'or'),
  );
}

function builds({ before, move, mine, theirs }: Situation): Message | null {
  const cell = { column: move.column, row: before.columns[move.column].length };
  const longest = (colour: Colour): number =>
    Math.max(...runsThrough(before, cell, colour).map((run) => run.length));
  if (longest(theirs) > 2 && longest(theirs) > longest(mine)) {
    return msg('It takes the cell where {colour} would make {length} in a row.', {
      colour: COLOUR_NAMES[theirs],
      length: inWords(longest(theirs)),
    });
  }
  return longest(mine) > 1
    ? msg('It gives you {length} in a row to build on.', { length: inWords(longest(mine)) })
    : null;
}

function keepsOptions({ before, move }: Situation): Message {
  const central = Math.abs(2 * move.column - before.width + 1) <= 2;
  return central
    ? msg('More lines pass through the middle than anywhere else.')
    : msg('Nothing is urgent, and looking ahead this leaves you the best chances.');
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
