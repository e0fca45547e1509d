import type { Player } from '../match/players';
import type { Seat } from '../match/rules';
import type { Frame, SeatedPlayer } from './protocol';

/** The seats that people play, on whichever screen. */
export function humanSeats(players: readonly Player[]): Seat[] {
  return [...players.keys()].filter((seat) => players[seat].kind === 'human');
}

/** The players as a screen that holds some seats knows them. With none named, it holds those of this device's people. */
export function seatedAt(
  players: readonly Player[],
  held: readonly Seat[] = humanSeats(players).filter((seat) => !players[seat].isRemote),
): SeatedPlayer[] {
  // A server does this for every frame, and V8 is many times slower to add a field after a spread.
  return players.map((player, seat) =>
    Object.assign({}, player, { isMine: player.kind === 'human' && held.includes(seat) }),
  );
}

/** The seats that are played at this screen. */
export function mySeats(seats: readonly SeatedPlayer[]): Seat[] {
  return [...seats.keys()].filter((seat) => seats[seat].isMine);
}

/** The only seat at this screen, which can be addressed as "you"; null with none or several. */
export function mySoleSeat(seats: readonly SeatedPlayer[]): Seat | null {
  const mine = mySeats(seats);
  return mine.length === 1 ? mine[0] : null;
}

/** Whether a screen has no say in a game that a server hosts. */
export function isOnlooker({ seats, isOnline }: Pick<Frame, 'seats' | 'isOnline'>): boolean {
  return isOnline && mySeats(seats).length === 0;
}

/** Whether the game is waiting for someone at this screen. */
export function isMyTurn({ seats, toAct }: Pick<Frame, 'seats' | 'toAct'>): boolean {
  return toAct !== null && seats[toAct].isMine;
}

/** Whose view a screen shows: its only player's, or where several share it, that of the one to act. */
export function viewerOf(frame: Pick<Frame, 'seats' | 'toAct'>): Seat | null {
  return mySoleSeat(frame.seats) ?? (isMyTurn(frame) ? frame.toAct : null);
}
