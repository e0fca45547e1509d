import { Bot, Flag, ShieldQuestionMark } from 'lucide-preact';
import { humansPlaying } from '../../../logic/games/risk/board';
import type { Risk } from '../../../logic/games/risk/types';
import { msg, type Message } from '../../../logic/text/message';
import { chooseSeat, chooseStandIn, confirmResignation } from '../../../ui/games/risk/seat-dialogs';
import type { GameAction } from '../../../ui/table/game-header';
import type { PlayProps } from '../../shared/description';

/** What those at this screen who are still playing can do about their seats, from the Game menu. */
export function seatActions({ controller }: PlayProps<Risk>): GameAction[] {
  const { view, seats, outcome } = controller.latest.peek();
  const mine = humansPlaying(view).filter((seat) => seats[seat].isMine);
  const offer = (
    icon: GameAction['icon'],
    label: Message,
    among: readonly number[],
    act: (seat: number) => Promise<unknown>,
  ): GameAction[] => {
    const ask = async (): Promise<void> => {
      const seat = await chooseSeat(msg('Which player?'), among, seats);
      if (seat !== null) await act(seat);
    };
    return among.length > 0 && outcome === null ? [{ icon, label, act: () => void ask() }] : [];
  };

  return [
    ...offer(
      ShieldQuestionMark,
      msg('Choose my defence dice again'),
      mine.filter((seat) => view.alwaysMost[seat]),
      (seat) => controller.command({ type: 'move', move: { type: 'ask-again', seat } }, seat),
    ),
    ...offer(Bot, msg('Hand my seat to the computer'), mine, async (seat) => {
      const level = await chooseStandIn();
      if (level !== null) await controller.command({ type: 'hand-over', level }, seat);
    }),
    ...offer(Flag, msg('Resign'), mine, async (seat) => {
      if (await confirmResignation())
        await controller.command({ type: 'move', move: { type: 'resign', seat } }, seat);
    }),
  ];
}
