import type { SeatedPlayer } from '../../host/protocol';
import { mySeats } from '../../host/seats';
import { FULL_HAND, tradeStanding } from './cards';
import type { View } from './types';

/** What the screen says of trading. `unknown` invites a look at the cards, whether or not they make a set. */
export type TradeNotice = 'due' | 'possible' | 'unknown' | null;

/** Whether several people share the screen, so that a hand must be covered. */
export function isScreenShared(seats: readonly SeatedPlayer[]): boolean {
  return mySeats(seats).length > 1;
}

/** What everyone at the screen may be told of trading. If it is shared, only the number of cards counts. */
export function tradeNotice(view: View, seats: readonly SeatedPlayer[]): TradeNotice {
  const { seat, turn, hand, phase, outcome } = view;
  if (seat !== turn) return null;
  if (!isScreenShared(seats) || hand.length >= FULL_HAND) return tradeStanding(view, hand);
  return phase.name === 'reinforce' && !phase.seized && outcome === null && hand.length >= 3
    ? 'unknown'
    : null;
}
