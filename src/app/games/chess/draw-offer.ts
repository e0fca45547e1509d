import { acceptsDraw } from '../../../logic/games/chess/engine/bots';
import type { Engine } from '../../../logic/games/chess/engine/uci';
import type { ChessGame, Move } from '../../../logic/games/chess/types';
import type { Match } from '../../../logic/match/match';
import { playerName } from '../../../logic/match/players';
import { waitFor } from '../../../logic/match/status';
import { accept, refuse, type Result } from '../../../logic/result';
import { msg } from '../../../logic/text/message';
import { ask } from '../../../ui/dialogs/dialogs';

/** Puts an offer of a draw to the other player. Refused with their answer if they play on. */
export async function askForDraw(
  { save, state, actor }: Match<ChessGame>,
  engine: Engine,
): Promise<Result<Move>> {
  const computer = save.seats.find(({ kind }) => kind === 'bot');
  if (actor === null) return refuse(msg('The game is over.'));
  if (actor.player === computer) return refuse(waitFor(computer));
  const isAgreed = computer
    ? await acceptsDraw(engine, state)
    : await ask(
        msg('Agree to a draw?'),
        msg('{name} is to move, and offers a draw. Does {opponent} accept?', {
          name: playerName(actor.player),
          opponent: playerName(save.seats[1 - actor.seat]),
        }),
        [
          [msg('Decline'), false],
          [msg('Accept'), true],
        ],
      );
  return isAgreed
    ? accept({ type: 'agree' })
    : refuse(
        computer
          ? msg('{name} declines the draw.', { name: playerName(computer) })
          : msg('The draw was declined.'),
      );
}
