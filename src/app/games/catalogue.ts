import { chessEntry } from './chess/entry';
import { connect4Entry } from './connect4/entry';
import type { GameEntry } from '../shared/entry';
import { mastermindEntry } from './mastermind/entry';
import { riskEntry } from './risk/entry';
import { tournamentEntry } from './risk/tournament/entry';
import { sudokuEntry } from './sudoku/entry';

/** The games, in the order of the menu. */
export const CATALOGUE: readonly GameEntry[] = [
  connect4Entry,
  chessEntry,
  sudokuEntry,
  mastermindEntry,
  riskEntry,
  tournamentEntry,
];

/** The games that people play, and earn points at, as choices for a list. */
export const SCORED = CATALOGUE.flatMap(({ id, title, loadReplay }) =>
  loadReplay ? [[id, title] as const] : [],
);

export function titleOf(game: string): string {
  return CATALOGUE.find(({ id }) => id === game)?.title ?? game;
}
