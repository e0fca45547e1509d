import type { Seat } from '../../../logic/match/rules';
import { playerName, type Player } from '../../../logic/match/players';
import { msg } from '../../../logic/text/message';
import { ask } from '../../../ui/dialogs/dialogs';

/** Asks which of the people in a game of two sides resigns. Null if they play on. */
export function askWhoResigns(seats: readonly Player[]): Promise<Seat | null> {
  const people = [...seats.keys()].filter((seat) => seats[seat].kind === 'human');
  return ask<Seat | null>(msg('Resign?'), msg('The game ends, and the other side wins.'), [
    [msg('Play on'), null],
    ...people.map(
      (seat) =>
        [
          people.length > 1 ? msg('{name} resigns', { name: playerName(seats[seat]) }) : msg('Resign'),
          seat,
        ] as const,
    ),
  ]);
}
