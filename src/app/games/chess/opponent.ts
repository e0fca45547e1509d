import { timeLeft } from '../../../logic/games/chess/clocks';
import { claimable } from '../../../logic/games/chess/endings';
import { chooseMove } from '../../../logic/games/chess/engine/bots';
import { isLevel } from '../../../logic/games/chess/engine/levels';
import type { Engine } from '../../../logic/games/chess/engine/uci';
import { colourToMove, fenAt } from '../../../logic/games/chess/move-sequence';
import type { ChessGame, Move } from '../../../logic/games/chess/types';
import type { BotRequest } from '../../../logic/match/bot';
import { Random } from '../../../logic/match/random';

const TIME_TO_CLAIM_MS = 5000;

/** The computer's move. Where a draw can be claimed, it leaves a person the time to do so. */
export async function reply(engine: Engine, { view, level, seed }: BotRequest<ChessGame>): Promise<Move> {
  if (!isLevel(level)) throw new Error(`There is no level called “${level}”.`);
  const move = await chooseMove(engine, view, level, Random.fromSeed(seed));
  if (move.type === 'move' && claimable(view)) {
    const left = timeLeft(view, colourToMove(fenAt(view))) ?? Infinity;
    await new Promise((resolve) => setTimeout(resolve, Math.min(TIME_TO_CLAIM_MS, left / 10)));
  }
  return move;
}
