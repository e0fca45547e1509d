import { timeLeft } from '../../../logic/games/chess/clocks';
import { hint } from '../../../logic/games/chess/coach';
import { claimable } from '../../../logic/games/chess/endings';
import { acceptsDraw, chooseMove } from '../../../logic/games/chess/engine/bots';
import { isLevel } from '../../../logic/games/chess/engine/levels';
import type { Engine } from '../../../logic/games/chess/engine/uci';
import { colourToMove, fenAt } from '../../../logic/games/chess/move-sequence';
import type { ChessGame, Move } from '../../../logic/games/chess/types';
import type { BotRequest } from '../../../logic/match/bot';
import { Random } from '../../../logic/match/random';
import type { ChessScene } from '../../../scenes/games/chess/scene';
import type { Box } from '../../../scenes/stage/box';
import { hasDialog } from '../../../ui/dialogs/dialogs';
import type { LoadScene, Services } from '../../shared/description';
import { Stockfish } from './stockfish';

const TIME_TO_CLAIM_MS = 5000;

export const loadScene: LoadScene<ChessGame, ChessScene, Box> = async (view, listener) =>
  new (await import('../../../scenes/games/chess/scene')).ChessScene(view, listener);

export function openServices(): Services<ChessGame> {
  const stockfish = new Stockfish();
  return {
    bots: {
      move: (request) => reply(stockfish.engine, request),
      cancel: () => stockfish.cancel(),
      acceptsDraw: (view) => acceptsDraw(stockfish.engine, view),
    },
    hint: ({ view }) => hint(stockfish.engine, view),
    // Neither a flag nor the computer's move may end the game behind a dialog.
    start: (controller) => [
      hasDialog.subscribe((isOn) => void controller.command({ type: 'interrupt', by: 'dialog', isOn })),
    ],
    close: () => stockfish.close(),
  };
}

/** The computer's move. Where a draw can be claimed, it leaves a person the time to do so. */
async function reply(engine: Engine, { view, level, seed }: BotRequest<ChessGame>): Promise<Move> {
  if (!isLevel(level)) throw new Error(`There is no level called “${level}”.`);
  const move = await chooseMove(engine, view, level, Random.fromSeed(seed));
  if (move.type === 'move' && claimable(view)) {
    const left = timeLeft(view, colourToMove(fenAt(view))) ?? Infinity;
    await new Promise((resolve) => setTimeout(resolve, Math.min(TIME_TO_CLAIM_MS, left / 10)));
  }
  return move;
}
