import type { Role } from 'chessops/types';
import type { VNode } from 'preact';
import { POINTS_A_LEVEL } from '../../../logic/games/chess/score';
import { PointsRule } from '../../players/points-rule';
import { Rule, Terms } from '../../table/rule';
import { PieceImage } from './piece';

const PIECES: readonly (readonly [Role, string])[] = [
  ['king', 'King: one square, any way'],
  ['queen', 'Queen: straight or diagonally'],
  ['rook', 'Rook: straight'],
  ['bishop', 'Bishop: diagonally'],
  ['knight', 'Knight: in an L, over anything'],
  ['pawn', 'Pawn: one forward, or two at first; it captures diagonally'],
];
const SPECIAL = [
  ['Castling', 'Move the king two squares, or onto its rook'],
  ['En passant', 'Take a pawn that has just passed yours'],
  ['Promotion', 'A pawn on the last rank becomes any piece but a king'],
];
const DRAWS = [
  ['At once', 'Stalemate, no way left to mate, five repetitions, 75 moves'],
  ['By claim', 'Three repetitions, or 50 moves with no capture or pawn move'],
  ['By offer', 'If the other side agrees'],
];
const KEYS = [
  ['Arrows, Enter', 'Pick up, put down'],
  ['e4, Nf3, e2e4', 'Type a move'],
  [', and .', 'Step back and on'],
  ['U, Y', 'Undo, redo'],
  ['?, P', 'Hint, pause'],
];

export function Rules(): VNode {
  const bold = (terms: string[][]): VNode => (
    <Terms terms={terms.map(([term, meaning]) => [<b>{term}</b>, meaning])} />
  );
  return (
    <div class="rules">
      <Rule
        title="The aim"
        beside={
          <Terms
            terms={PIECES.map(([role, gait]) => [<PieceImage color="white" role={role} size={26} />, gait])}
          />
        }
      >
        <p>
          White moves first, and then the sides take turns. A piece captures by moving onto an enemy’s square.
        </p>
        <p>
          An attacked king is in check, and must be got out of it at once. If it cannot be, that is checkmate,
          and the game is lost.
        </p>
      </Rule>
      <Rule title="Special moves" beside={bold(SPECIAL)}>
        <p>
          To castle, neither the king nor that rook may have moved, the way must be clear, and the king may
          not leave, cross or land on an attacked square.
        </p>
        <p>
          Chess960 shuffles the back rank. Castling ends on the usual squares: move the king onto its rook.
        </p>
      </Rule>
      <Rule title="Draws and time" beside={bold(DRAWS)}>
        <p>A claim is for the position on the board, and lapses with the next move.</p>
        <p>
          The clocks start after the first move, and stop while you pause, open a dialog or leave the game.
          Running out of time loses, unless the other side could never give mate.
        </p>
      </Rule>
      <PointsRule
        bounties={[
          ['level 1', POINTS_A_LEVEL],
          ['level 8', 8 * POINTS_A_LEVEL],
        ]}
      >
        Each level is worth {POINTS_A_LEVEL} more than the last. A game from a FEN or a review earns nothing.
      </PointsRule>
      <Rule title="Controls" beside={<Terms terms={KEYS.map(([key, use]) => [<kbd>{key}</kbd>, use])} />}>
        <p>
          Drag a piece, or tap it and then its square. The Game menu turns the far side’s pieces for two
          people across a tablet, and exports PGN and FEN.
        </p>
        <p>
          A review marks a move that lost 5 points of winning chances as an inaccuracy (?!), 10 as a mistake
          (?) and 15 as a blunder (??).
        </p>
      </Rule>
    </div>
  );
}
