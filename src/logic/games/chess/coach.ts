import { attacks } from 'chessops/attacks';
import type { Chess } from 'chessops/chess';
import { SquareSet } from 'chessops/squareSet';
import type { Square } from 'chessops/types';
import { makeSquare, opposite } from 'chessops/util';
import { counted, listed } from '../../text/words';
import { analyse, type Engine, type Variation } from './engine/uci';
import { pieceOn } from './legality';
import { fenAt, lineOf, movedAt, positionOf } from './line';
import { WORTH } from './material';
import { consequenceOf, recaptureBy } from './review/consequence';
import type { Line, Moved, State, Trip } from './types';

/** A suggested move, and why. */
export interface Hint {
  readonly trip: Trip;
  readonly text: string;
}

interface Situation extends Trip {
  readonly game: Line;
  readonly best: Variation;
  readonly moved: Moved;
  readonly before: Chess;
  readonly after: Chess;
}

const EFFORT = { nodes: 200_000, depth: 22, milliseconds: 2000 };

// The first of these that has something to say gives the reason, so the most pressing come first.
const REASONS = [mates, promotes, takesBack, wins, escapes, rescues, trades, castles, threatens, develops];

/** The engine's move, with the reason in plain words. */
export async function hint(engine: Engine, state: State): Promise<Hint> {
  return explain(state, (await analyse(engine, state, EFFORT))[0]);
}

/** Says what to play, and what it achieves. */
export function explain(game: Line, best: Variation): Hint {
  const fen = fenAt(game);
  const line = lineOf(fen, best.moves.slice(0, 1));
  const moved = movedAt(line, 0);
  if (moved === null) throw new Error('The engine’s move is not legal.');
  const [trip] = moved.trips;
  const situation = { ...trip, game, best, moved, before: positionOf(fen), after: positionOf(fenAt(line)) };
  const reason = REASONS.reduce<string | null>((found, next) => found ?? next(situation), null);
  const action =
    moved.trips.length > 1
      ? 'Castle'
      : `Move the ${pieceOn(situation.before, trip.from)} to ${makeSquare(trip.to)}${moved.taken && moved.taken.square !== trip.to ? ', en passant' : ''}`;
  const [{ san }] = line.plies;
  return { trip, text: `${action}${san.length > 2 ? ` (${san})` : ''}. ${reason ?? improves(situation)}` };
}

function mates({ best: { mate } }: Situation): string | null {
  if (mate === null) return null;
  if (mate < 0) return 'Best play still mates you, but this holds out longest.';
  return mate === 1 ? 'That is checkmate.' : `It forces mate in ${counted(mate, 'move')}.`;
}

function promotes({ moved }: Situation): string | null {
  return moved.promotion && `The pawn becomes a ${moved.promotion}.`;
}

function takesBack({ game, best }: Situation): string | null {
  const retaken = recaptureBy(game, best.moves[0]);
  return retaken && `It takes the ${retaken} back.`;
}

function wins(situation: Situation): string | null {
  const { gain, words, play } = consequenceOf(
    situation.moved.before,
    situation.best.moves,
    situation.moved.colour,
  );
  const targets = targetsFrom(situation);
  const fork =
    targets.length > 1 && !isTakenAtOnce(situation) ? `attacks the ${listed(targets)} at once, and ` : '';
  if (gain < (situation.moved.taken || fork ? 1 : 2)) return null;
  return `It ${fork}wins ${words}${play.length > 1 ? `, after ${play.join(' ')}` : ''}.`;
}

function escapes({ before }: Situation): string | null {
  return before.isCheck() ? 'It is the best way out of check.' : null;
}

function rescues({ before, after, from, to }: Situation): string | null {
  if (isInDanger(before, from) && !isInDanger(after, to)) return 'It was under attack, and is safe there.';
  const saved = [...before.board[before.turn].without(from)].find(
    (square) => after.board.has(square) && isInDanger(before, square) && !isInDanger(after, square),
  );
  return saved === undefined
    ? null
    : `It looks after your ${pieceOn(before, saved)}, which was under attack.`;
}

function trades({ moved }: Situation): string | null {
  return moved.taken && `It takes a ${moved.taken.role}, and the exchange suits you.`;
}

function castles({ moved }: Situation): string | null {
  return moved.trips.length > 1 ? 'It tucks the king away, and brings a rook into play.' : null;
}

function threatens(situation: Situation): string | null {
  const targets = targetsFrom(situation);
  if (isTakenAtOnce(situation)) return 'It offers an exchange that suits you.';
  if (situation.moved.isCheck) return 'The check keeps the other side busy.';
  return targets.length > 0 ? `It attacks the ${listed(targets)}.` : null;
}

function develops({ before, moved: { role, colour }, from, to }: Situation): string | null {
  if (role === 'pawn' && SquareSet.center().has(to))
    return 'It claims the centre, and makes room for your pieces.';
  const isMinor = role === 'knight' || role === 'bishop';
  if (isMinor && SquareSet.backrank(colour).has(from)) return 'It brings a new piece into play.';
  const isOpen = !SquareSet.fromFile(to % 8).intersects(before.board.pieces(colour, 'pawn'));
  return role === 'rook' && isOpen && from % 8 !== to % 8
    ? 'A rook belongs on a file that is clear of its pawns.'
    : null;
}

function improves({ before, after, moved: { role, colour }, from, to }: Situation): string {
  const reach = (position: Chess, square: Square): number =>
    attacks({ role, color: colour }, square, position.board.occupied).size();
  if (role === 'pawn') return 'It is a quiet move that gains a little room.';
  if (role !== 'king' && reach(after, to) > reach(before, from)) return 'It covers more squares from there.';
  return 'Nothing is urgent, and this keeps your position sound.';
}

/** A piece that is about to be taken threatens nothing. */
function isTakenAtOnce({ best, to }: Situation): boolean {
  return best.moves.at(1)?.slice(2, 4) === makeSquare(to);
}

/** The enemy pieces that the moved one now threatens. */
function targetsFrom({ after, moved: { role, colour }, to }: Situation): string[] {
  const { board } = after;
  return [...attacks({ role, color: colour }, to, board.occupied).intersect(board[opposite(colour)])]
    .filter((square) => board.king.has(square) || isInDanger(after, square))
    .map((square) => pieceOn(after, square));
}

/** Whether a piece is attacked by a lesser one, or attacked and not defended. */
function isInDanger(position: Chess, square: Square): boolean {
  const { board } = position;
  const piece = board.get(square);
  if (piece === undefined || piece.role === 'king') return false;
  const [attackers, defenders] = [opposite(piece.color), piece.color].map((side) => [
    ...position.kingAttackers(square, side, board.occupied),
  ]);
  const isLesser = (attacker: Square): boolean =>
    !board.king.has(attacker) && WORTH[board.getRole(attacker) ?? 'queen'] < WORTH[piece.role];
  return attackers.some((attacker) => defenders.length === 0 || isLesser(attacker));
}
