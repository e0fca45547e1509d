import { Bot, Flag, ShieldQuestionMark } from 'lucide-preact';
import type { Match } from '../../../logic/match/match';
import type { Result } from '../../../logic/result';
import { humansPlaying } from '../../../logic/games/risk/board';
import { standIn } from '../../../logic/games/risk/set-up';
import type { Risk } from '../../../logic/games/risk/types';
import { msg, type Message } from '../../../logic/text/message';
import type { GameAction } from '../../../ui/table/game-header';
import { chooseSeat, chooseStandIn, confirmResignation } from '../../../ui/games/risk/seat-dialogs';

/** What the humans still playing can do about their seats, from the Game menu. */
export function seatActions(match: Match<Risk>, report: (result: Result<void>) => void): GameAction[] {
  const { state } = match;
  const humans = humansPlaying(state);
  const offer = (
    icon: GameAction['icon'],
    label: Message,
    among: readonly number[],
    act: (seat: number) => Promise<void> | void,
  ): GameAction[] => {
    const ask = async (): Promise<void> => {
      const seat = await chooseSeat(msg('Which player?'), among, match.save.seats);
      if (seat !== null) await act(seat);
    };
    return among.length > 0 && state.outcome === null ? [{ icon, label, act: () => void ask() }] : [];
  };

  return [
    ...offer(
      ShieldQuestionMark,
      msg('Choose my defence dice again'),
      humans.filter((seat) => state.alwaysMost[seat]),
      (seat) => report(match.play({ type: 'ask-again', seat })),
    ),
    ...offer(Bot, msg('Hand my seat to the computer'), humans, async (seat) => {
      const level = await chooseStandIn();
      const { seats } = match.save;
      if (level !== null)
        report(
          match.playAll([{ type: 'hand-over', seat }], {
            seats: seats.with(seat, standIn(seats[seat], seat, level)),
          }),
        );
    }),
    ...offer(Flag, msg('Resign'), humans, async (seat) => {
      if (await confirmResignation()) report(match.play({ type: 'resign', seat }));
    }),
  ];
}
