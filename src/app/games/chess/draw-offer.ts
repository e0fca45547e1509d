import { acceptsDraw } from '../../../logic/games/chess/engine/bots';
import type { Engine } from '../../../logic/games/chess/engine/uci';
import type { ChessGame, Move } from '../../../logic/games/chess/types';
import type { Match } from '../../../logic/match/match';
import { accept, refuse, type Result } from '../../../logic/result';
import { ask } from '../../../ui/dialogs/dialogs';

/** Puts an offer of a draw to the other player. Refused with their answer if they play on. */
export async function putDrawOffer(
  { save, state, actor }: Match<ChessGame>,
  engine: Engine,
): Promise<Result<Move>> {
  const computer = save.seats.find(({ kind }) => kind === 'bot');
  if (actor?.player === computer) return refuse(`Wait for ${computer?.name} to move.`);
  const isAgreed = computer
    ? await acceptsDraw(engine, state)
    : await ask(
        'Agree to a draw?',
        `${actor?.player.name} is to move, and offers a draw. Does ${save.seats[1 - (actor?.seat ?? 0)].name} accept?`,
        [
          ['Decline', false],
          ['Accept', true],
        ],
      );
  return isAgreed
    ? accept({ type: 'agree' })
    : refuse(computer ? `${computer.name} declines the draw.` : 'The draw was declined.');
}
