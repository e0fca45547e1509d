import { attacks } from 'chessops/attacks';
import type { Chess } from 'chessops/chess';
import { SquareSet } from 'chessops/squareSet';
import type { Square } from 'chessops/types';
import { makeSquare, opposite } from 'chessops/util';
import { Failure } from '../../result';
import { listOf, msg, sentences, type Message } from '../../text/message';
import { analyse, type Engine, type Variation } from './engine/uci';
import { pieceOn } from './legality';
import { PIECE_VALUES } from './material';
import { fenAt, movedAt, positionOf, sequenceOf } from './move-sequence';
import { PIECE_NAMES } from './names';
import { consequenceOf, recaptureBy } from './review/consequence';
import type { Moved, MoveSequence, PieceMove, State } from './types';

/** A suggested move, and why. */
export interface Hint {
  readonly pieceMove: PieceMove;
  readonly text: Message;
}

interface Situation extends PieceMove {
  readonly game: MoveSequence;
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
export function explain(game: MoveSequence, best: Variation): Hint {
  const fen = fenAt(game);
  const sequence = sequenceOf(fen, best.moves.slice(0, 1));
  const moved = movedAt(sequence, 0);
  if (moved === null) throw new Failure(msg('The engine’s move is not legal.'));
  const [pieceMove] = moved.pieceMoves;
  const situation = {
    ...pieceMove,
    game,
    best,
    moved,
    before: positionOf(fen),
    after: positionOf(fenAt(sequence)),
  };
  const reason = REASONS.reduce<Message | null>((found, next) => found ?? next(situation), null);
  return {
    pieceMove,
    text: sentences(instruction(situation, sequence.plies[0].san), reason ?? improves(situation)),
  };
}

function instruction({ before, moved, from, to }: Situation, san: string): Message {
  if (moved.pieceMoves.length > 1) return msg('Castle ({san}).', { san });
  const values = { ...pieceOn(before, from), to: makeSquare(to), san };
  if (moved.taken && moved.taken.square !== to)
    return msg('Move the {piece} on {square} to {to}, en passant ({san}).', values);
  return san.length > 2
    ? msg('Move the {piece} on {square} to {to} ({san}).', values)
    : msg('Move the {piece} on {square} to {to}.', values);
}

function mates({ best: { mate } }: Situation): Message | null {
  if (mate === null) return null;
  if (mate < 0) return msg('Best play still mates you, but this holds out longest.');
  return mate === 1
    ? msg('That is checkmate.')
    : msg('It forces mate in {mate, plural, one {# move} other {# moves}}.', { mate });
}

function promotes({ moved }: Situation): Message | null {
  return moved.promotion && msg('The pawn becomes a {piece}.', { piece: PIECE_NAMES[moved.promotion] });
}

function takesBack({ game, best }: Situation): Message | null {
  const retaken = recaptureBy(game, best.moves[0]);
  return retaken && msg('It takes the {piece} back.', { piece: PIECE_NAMES[retaken] });
}

function wins(situation: Situation): Message | null {
  const { gain, material, play } = consequenceOf(
    situation.moved.before,
    situation.best.moves,
    situation.moved.colour,
  );
  const targets = targetsFrom(situation);
  const isFork = targets.length > 1 && !isTakenAtOnce(situation);
  if (gain < (situation.moved.taken || isFork ? 1 : 2)) return null;
  const values = { targets: listOf(targets), material, moves: play.join(' ') };
  if (isFork)
    return play.length > 1
      ? msg('It attacks the {targets} at once, and wins {material}, after {moves}.', values)
      : msg('It attacks the {targets} at once, and wins {material}.', values);
  return play.length > 1
    ? msg('It wins {material}, after {moves}.', values)
    : msg('It wins {material}.', values);
}

function escapes({ before }: Situation): Message | null {
  return before.isCheck() ? msg('It is the best way out of check.') : null;
}

function rescues({ before, after, from, to }: Situation): Message | null {
  if (isInDanger(before, from) && !isInDanger(after, to))
    return msg('It was under attack, and is safe there.');
  const saved = [...before.board[before.turn].without(from)].find(
    (square) => after.board.has(square) && isInDanger(before, square) && !isInDanger(after, square),
  );
  return saved === undefined
    ? null
    : msg('It looks after your {piece} on {square}, which was under attack.', pieceOn(before, saved));
}

function trades({ moved }: Situation): Message | null {
  return (
    moved.taken &&
    msg('It takes a {piece}, and the exchange suits you.', { piece: PIECE_NAMES[moved.taken.role] })
  );
}

function castles({ moved }: Situation): Message | null {
  return moved.pieceMoves.length > 1 ? msg('It tucks the king away, and brings a rook into play.') : null;
}

function threatens(situation: Situation): Message | null {
  const targets = targetsFrom(situation);
  if (isTakenAtOnce(situation)) return msg('It offers an exchange that suits you.');
  if (situation.moved.isCheck) return msg('The check keeps the other side busy.');
  return targets.length > 0 ? msg('It attacks the {targets}.', { targets: listOf(targets) }) : null;
}

function develops({ before, moved: { role, colour }, from, to }: Situation): Message | null {
  if (role === 'pawn' && SquareSet.center().has(to))
    return msg('It claims the centre, and makes room for your pieces.');
  const isMinor = role === 'knight' || role === 'bishop';
  if (isMinor && SquareSet.backrank(colour).has(from)) return msg('It brings a new piece into play.');
  const isOpen = !SquareSet.fromFile(to % 8).intersects(before.board.pieces(colour, 'pawn'));
  return role === 'rook' && isOpen && from % 8 !== to % 8
    ? msg('A rook belongs on a file that is clear of its pawns.')
    : null;
}

function improves({ before, after, moved: { role, colour }, from, to }: Situation): Message {
  const reach = (position: Chess, square: Square): number =>
    attacks({ role, color: colour }, square, position.board.occupied).size();
  if (role === 'pawn') return msg('It is a quiet move that gains a little room.');
  if (role !== 'king' && reach(after, to) > reach(before, from))
    return msg('It covers more squares from there.');
  return msg('Nothing is urgent, and this keeps your position sound.');
}

/** A piece that is about to be taken threatens nothing. */
function isTakenAtOnce({ best, to }: Situation): boolean {
  return best.moves.at(1)?.slice(2, 4) === makeSquare(to);
}

/** The enemy pieces that the moved one now threatens. */
function targetsFrom({ after, moved: { role, colour }, to }: Situation): Message[] {
  const { board } = after;
  return [...attacks({ role, color: colour }, to, board.occupied).intersect(board[opposite(colour)])]
    .filter((square) => board.king.has(square) || isInDanger(after, square))
    .map((square) => msg('{piece} on {square}', pieceOn(after, square)));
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
    !board.king.has(attacker) && PIECE_VALUES[board.getRole(attacker) ?? 'queen'] < PIECE_VALUES[piece.role];
  return attackers.some((attacker) => defenders.length === 0 || isLesser(attacker));
}
