import { Bot, Flag, ShieldQuestionMark } from 'lucide-preact';
import { humansPlaying } from '../../../logic/games/risk/board';
import type { Risk } from '../../../logic/games/risk/types';
import { playerName } from '../../../logic/match/players';
import { msg, type Message } from '../../../logic/text/message';
import { chooseSeat, chooseStandIn, confirmResignation } from '../../../ui/games/risk/seat-dialogs';
import type { GameAction } from '../../../ui/table/game-header';
import type { ActionProps } from '../../shared/description';

/** What those at this screen who are still playing can do about their seats and abandoned ones, from the Game menu. */
export function seatActions({ controller, people }: ActionProps<Risk>): GameAction[] {
  const { view, seats, outcome, isOnline } = controller.latest.peek();
  const mine = humansPlaying(view).filter((seat) => seats[seat].isMine);
  const away = humansPlaying(view).filter(
    (seat) => mine.length > 0 && people?.seats[seat].isConnected === false,
  );
  const offer = (
    icon: GameAction['icon'],
    label: Message,
    among: readonly number[],
    act: (seat: number) => Promise<unknown>,
  ): GameAction[] => {
    const ask = async (): Promise<void> => {
      const seat = await chooseSeat(msg('Which player?'), among, controller.latest.peek());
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
      const level = await chooseStandIn(isOnline);
      if (level !== null) await controller.command({ type: 'hand-over', level }, seat);
    }),
    ...away.flatMap((absent) =>
      offer(
        Bot,
        msg('Hand {name}’s seat to the computer', { name: playerName(seats[absent]) }),
        [absent],
        async (seat) => {
          const level = await chooseStandIn(isOnline);
          if (level !== null) await controller.command({ type: 'hand-over', level, seat }, mine[0]);
        },
      ).map((action) =>
        absent === view.turn
          ? Object.assign(action, { remedies: msg('{name} is away.', { name: playerName(seats[absent]) }) })
          : action,
      ),
    ),
    ...offer(Flag, msg('Resign'), mine, async (seat) => {
      if (await confirmResignation())
        await controller.command({ type: 'move', move: { type: 'resign', seat } }, seat);
    }),
  ];
}
