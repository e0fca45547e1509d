import type { Player } from '../../match/players';
import { FULL_HAND, tradeStanding } from './cards';
import type { View } from './types';

/** What the screen says of trading. `unknown` invites a look at the cards, whether or not they make a set. */
export type TradeNotice = 'due' | 'possible' | 'unknown' | null;

/** Whether several humans share the screen, so that a hand must be covered. */
export function isScreenShared(seats: readonly Player[]): boolean {
  return seats.filter(({ kind }) => kind === 'human').length > 1;
}

/** What everyone at the screen may be told of trading. If it is shared, only the number of cards counts. */
export function tradeNotice(view: View, seats: readonly Player[]): TradeNotice {
  const { seat, turn, roles, hand, phase, outcome } = view;
  if (seat !== turn || roles[turn] !== 'human') return null;
  if (!isScreenShared(seats) || hand.length >= FULL_HAND) return tradeStanding(view, hand);
  return phase.name === 'reinforce' && !phase.seized && outcome === null && hand.length >= 3
    ? 'unknown'
    : null;
}
