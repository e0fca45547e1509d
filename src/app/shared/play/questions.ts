import { mySeats } from '../../../logic/host/seats';
import type { PlayTypes } from '../../../logic/match/controls';
import { playerName } from '../../../logic/match/players';
import type { Seat } from '../../../logic/match/rules';
import { msg, type Message } from '../../../logic/text/message';
import { ask } from '../../../ui/dialogs/dialogs';
import type { PlayControls } from '../../../ui/table/play-controls';

/** Asks who at this screen resigns, in a game of two sides, and makes their move. */
export async function resign<P extends PlayTypes>(
  controller: PlayControls<P>,
  moveOf: (seat: Seat) => P['move'],
): Promise<void> {
  const { seats } = controller.latest.peek();
  const mine = mySeats(seats);
  const labelOf = (seat: Seat): Message =>
    mine.length > 1 ? msg('{name} resigns', { name: playerName(seats[seat]) }) : msg('Resign');
  const seat = await ask<Seat | null>(msg('Resign?'), msg('The game ends, and the other side wins.'), [
    [msg('Play on'), null],
    ...mine.map((some) => [labelOf(some), some] as const),
  ]);
  // The computer may have ended the game while the question was open.
  if (seat !== null && controller.latest.peek().outcome === null)
    await controller.command({ type: 'move', move: moveOf(seat) }, seat);
}

/** Puts an open offer to whoever at this screen has yet to answer it. */
export async function askAboutOffer<P extends PlayTypes>(controller: PlayControls<P>): Promise<void> {
  const { offer, seats } = controller.latest.peek();
  const seat = offer?.waitingFor.find((some) => seats[some].isMine);
  if (offer === null || seat === undefined) return;
  const names = { name: playerName(seats[offer.from]), other: playerName(seats[seat]) };
  const [title, text] =
    offer.kind === 'draw'
      ? [msg('Agree to a draw?'), msg('{name} is to move, and offers a draw. Does {other} accept?', names)]
      : [msg('Take the move back?'), msg('{name} asks to undo. Does {other} accept?', names)];
  const accepts = await ask(title, text, [
    [msg('Decline'), false],
    [msg('Accept'), true],
  ]);
  if (controller.latest.peek().offer)
    await controller.command({ type: 'answer', accepts: accepts === true }, seat);
}
