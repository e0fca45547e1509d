import type { DescribeScore } from '../../logic/players/history';
import type { GameResult } from '../../logic/players/result';
import { verbatim, type Message } from '../../logic/text/message';
import { t } from '../../platform/language';
import type { GameEntry } from '../shared/entry';
import { chessEntry } from './chess/entry';
import { connect4Entry } from './connect4/entry';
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
export function gameChoices(): (readonly [id: string, title: string])[] {
  return CATALOGUE.filter(({ loadGame }) => loadGame).map(({ id, title }) => [id, t(title)]);
}

export function titleOf(game: string): Message {
  return CATALOGUE.find(({ id }) => id === game)?.title ?? verbatim(game);
}

/** Fetches the games that have these results, so that their scores can be put into words. */
export async function loadScoreText(results: readonly GameResult[]): Promise<DescribeScore> {
  const played = CATALOGUE.filter(({ id }) => results.some(({ game }) => game === id));
  const games = await Promise.all(played.map(async ({ loadGame }) => loadGame?.()));
  return (id, score) => games.find((game) => game?.rules.id === id)?.describeScore(score) ?? {};
}
