import { whoIn, type Who } from './people';
import { verdictOf, type GameResult } from './result';

/** One person's record at one game. */
export interface Statistics {
  readonly who: Who;
  readonly game: string;
  readonly played: number;
  readonly won: number;
  /** Wins in a row: up to the latest game, and at most. */
  readonly streak: number;
  readonly bestStreak: number;
  /** The quickest win at each variant, in milliseconds. */
  readonly bestTimes: readonly (readonly [variant: string, played: number])[];
  /** Over the games won that count guesses; null if there are none. */
  readonly averageGuesses: number | null;
}

interface Attempt {
  readonly result: GameResult;
  readonly isWon: boolean;
}

/** Everyone's record at each game, the most played first. */
export function statisticsOf(results: readonly GameResult[]): Statistics[] {
  const groups = new Map<string, { who: Who; game: string; attempts: Attempt[] }>();
  const contests = results.filter((result) => !result.isWatched);
  for (const result of contests.toSorted((a, b) => a.finishedAt - b.finishedAt)) {
    for (const [seat, player] of result.seats.entries()) {
      const who = whoIn(player);
      const { game } = result;
      if (who === null) continue;
      const group = groups.get(`${game} ${who}`) ?? { who, game, attempts: [] };
      group.attempts.push({ result, isWon: verdictOf(result, seat) === 'won' });
      groups.set(`${game} ${who}`, group);
    }
  }
  return [...groups.values()]
    .map(({ attempts, ...whose }) => ({ ...whose, ...summed(attempts) }))
    .toSorted((a, b) => b.played - a.played);
}

function summed(attempts: readonly Attempt[]): Omit<Statistics, 'who' | 'game'> {
  let streak = 0;
  let bestStreak = 0;
  for (const { isWon } of attempts) bestStreak = Math.max(bestStreak, (streak = isWon ? streak + 1 : 0));
  const wins = attempts.flatMap(({ result, isWon }) => (isWon ? result : []));
  const bestTimes = new Map<string, number>();
  for (const { variant = '', played } of wins)
    bestTimes.set(variant, Math.min(played, bestTimes.get(variant) ?? played));
  const guesses = wins.flatMap((result) => result.guesses ?? []);
  const averageGuesses = guesses.length > 0 ? guesses.reduce((a, b) => a + b) / guesses.length : null;
  return {
    played: attempts.length,
    won: wins.length,
    streak,
    bestStreak,
    bestTimes: [...bestTimes],
    averageGuesses,
  };
}
