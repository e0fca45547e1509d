import { attacks, kingAttacks, pawnAttacks } from 'chessops/attacks';
import type { Board } from 'chessops/board';
import type { Chess } from 'chessops/chess';
import { SquareSet } from 'chessops/squareSet';
import { COLORS, type Color, type Square } from 'chessops/types';
import { opposite } from 'chessops/util';
import { legalMoves } from './legality';

/** Every square that a side's men could ever stand on or attack, so long as no pawn takes or is taken. */
interface Reach {
  readonly pawns: SquareSet;
  readonly pawnAttacks: SquareSet;
  readonly king: SquareSet;
  readonly pieces: SquareSet;
}

const FORCED_PLIES = 3;

/** Whether neither side can ever give mate. It misses some dead positions, and never takes a live one for dead. */
export function isDead(position: Chess): boolean {
  return position.hasDests() && COLORS.every((colour) => lacksMeansToMate(position, colour));
}

/** Whether no series of legal moves lets a side give mate, which may be because the next few are forced. */
export function canNeverMate(position: Chess, colour: Color, plies = FORCED_PLIES): boolean {
  if (!position.hasDests()) return position.turn === colour || !position.isCheck();
  if (lacksMeansToMate(position, colour)) return true;
  return (
    plies > 0 &&
    legalMoves(position).every((move) => {
      const next = position.clone();
      next.play(move);
      return canNeverMate(next, colour, plies - 1);
    })
  );
}

function lacksMeansToMate(position: Chess, colour: Color): boolean {
  return position.hasInsufficientMaterial(colour) || isWalledOff(position, colour);
}

/** Whether no pawn can ever take, be taken or promote, and the pawns keep a side from ever giving check. */
function isWalledOff({ board, epSquare }: Chess, colour: Color): boolean {
  const [whites, blacks] = COLORS.map((side) => pawnReach(board, side));
  // This settles nearly every position, and costs little beside the rest.
  if (pawnAttacksFrom(whites, 'white').intersects(blacks)) return false;
  const paths = new Map([...board.pawn].map((pawn) => [pawn, pathOf(board, pawn)]));
  if (epSquare !== undefined || [...paths.values()].some((path) => path.intersects(SquareSet.backranks())))
    return false;
  const wall = squaresFrom(board.pawn, (pawn) =>
    paths.get(pawn)?.moreThanOne() ? SquareSet.empty() : SquareSet.fromSquare(pawn),
  );
  const [own, other] = [colour, opposite(colour)].map((side) => reachOf(board, side, wall));
  // The other king may stand in a pawn's check now, but it can never come back to one from the wall.
  const checks = own.pieces.union(pawnAttacksFrom(own.pawns.diff(wall), colour));
  return !canChangePawns(own, other) && !canChangePawns(other, own) && !checks.intersects(other.king);
}

function canChangePawns(attacker: Reach, victim: Reach): boolean {
  return (
    attacker.pawnAttacks.intersects(victim.pawns.union(victim.pieces)) ||
    attacker.king.union(attacker.pieces).intersects(victim.pawns)
  );
}

function reachOf(board: Board, colour: Color, wall: SquareSet): Reach {
  const pawns = pawnReach(board, colour);
  const ownWall = wall.intersect(board[colour]);
  const guarded = pawnAttacksFrom(wall.diff(ownWall), opposite(colour));
  const king = flood(board.pieces(colour, 'king'), (from) => kingAttacks(from).diff(ownWall).diff(guarded));
  const pieces = squaresFrom(board[colour].diff(board.pawn).diff(board.king), (start) => {
    const piece = { color: colour, role: board.getRole(start) ?? 'queen' };
    return flood(SquareSet.fromSquare(start), (from) => attacks(piece, from, wall).diff(ownWall));
  });
  return { pawns, pawnAttacks: pawnAttacksFrom(pawns, colour), king, pieces };
}

function pawnReach(board: Board, colour: Color): SquareSet {
  return squaresFrom(board.pieces(colour, 'pawn'), (pawn) => pathOf(board, pawn));
}

/** A pawn's square and those ahead of it, up to the first enemy pawn and less the room that its own pawns need. */
function pathOf(board: Board, pawn: Square): SquareSet {
  const colour = board.white.has(pawn) ? 'white' : 'black';
  const step = colour === 'white' ? 8 : -8;
  const enemies = board.pieces(opposite(colour), 'pawn');
  const ahead: Square[] = [];
  for (let square = pawn + step; square >= 0 && square < 64 && !enemies.has(square); square += step)
    ahead.push(square);
  const room = ahead.filter((square) => !board.pawn.has(square)).length;
  return ahead.slice(0, room).reduce((path, square) => path.with(square), SquareSet.fromSquare(pawn));
}

function pawnAttacksFrom(squares: SquareSet, colour: Color): SquareSet {
  return squaresFrom(squares, (square) => pawnAttacks(colour, square));
}

function flood(start: SquareSet, steps: (from: Square) => SquareSet): SquareSet {
  const wider = start.union(squaresFrom(start, steps));
  return wider.equals(start) ? start : flood(wider, steps);
}

function squaresFrom(squares: SquareSet, targets: (from: Square) => SquareSet): SquareSet {
  let all = SquareSet.empty();
  for (const from of squares) all = all.union(targets(from));
  return all;
}
