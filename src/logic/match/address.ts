import type { Outcome, Seat } from './rules';
import { soleHuman, type Player } from './save';

/** A game between two sides, as far as it takes to say who is to move. */
export interface Standing {
  readonly turn: Seat;
  readonly outcome: Outcome | null;
}

/** Who must do what now, or who won. */
export function headline({ turn, outcome }: Standing, seats: readonly Player[]): string {
  const you = soleHuman(seats);
  if (outcome?.result === 'draw') return 'It’s a draw';
  if (outcome) return outcome.winner === you ? 'You win!' : `${seats[outcome.winner].name} wins!`;
  const { kind, name } = seats[turn];
  if (kind === 'bot') return `${name} is thinking…`;
  return turn === you ? 'Your move' : `${name}’s move`;
}

/** The game in a few words, for the menu. */
export function caption(standing: Standing, seats: readonly Player[]): string {
  const you = soleHuman(seats);
  if (standing.outcome) return headline(standing, seats);
  if (you === null) return `${headline(standing, seats)} against ${seats[1 - standing.turn].name}`;
  return `${standing.turn === you ? 'Your move' : 'Playing'} against ${seats[1 - you].name}`;
}

/** A player's name, with a computer marked as one. */
export function seatTitle({ kind, name }: Player): string {
  return kind === 'bot' ? `Computer · ${name}` : name;
}
