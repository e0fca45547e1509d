import type { Save, ScoreFacts, ScoreText } from '../match/save';
import { msg, sentences, verbatim, type Message } from '../text/message';
import { ordinal } from '../text/words';
import type { Account } from './accounts';
import { seatName, UNNAMED_GUEST, whoIn, type Who } from './people';
import { isHalved } from './points';
import { verdictOf, winnerOf, type GameResult, type Verdict } from './result';
import type { Ranked } from './totals';

/** Puts a score of any game into words. */
export type DescribeScore = (game: string, score: ScoreFacts) => ScoreText;

/** What History needs, besides the results, to put them into words. */
export interface HistoryNames {
  readonly accounts: readonly Account[];
  readonly titleOf: (game: string) => Message;
  readonly describeScore: DescribeScore;
}

/** Which games to list. Null lets everything through. */
export interface Filter {
  readonly who: Who | null;
  readonly game: string | null;
  readonly verdict: Verdict | null;
}

/** The results that pass a filter. With no player chosen, a verdict may be any person's. */
export function filtered(results: readonly GameResult[], { who, game, verdict }: Filter): GameResult[] {
  return results.filter((result) => {
    const seats = [...result.seats.keys()].filter(
      (seat) => who === null || whoIn(result.seats[seat]) === who,
    );
    const fits = (seat: number): boolean =>
      verdict === null || (whoIn(result.seats[seat]) !== null && verdictOf(result, seat) === verdict);
    return (game ?? result.game) === result.game && seats.some(fits);
  });
}

/** How a game ended, in a few words. */
export function endingOf(result: GameResult, accounts: readonly Account[]): Message {
  const winner = winnerOf(result);
  if (winner === null) return msg('Draw', undefined, 'result');
  const seat = result.seats[winner];
  const name = seatName(seat, accounts);
  if (result.isWatched)
    return seat.kind === 'bot'
      ? msg('The computer broke the code')
      : msg('The computer did not break the code');
  if (seat.kind === 'bot' && seat.player) return msg('The computer won for {name}', { name });
  return result.seats.length === 1 ? msg('Solved') : msg('{name} won', { name });
}

/** A result's variant and note. A note that an earlier release wrote, and that gave no facts, is shown as it is. */
export function resultText(result: GameResult, { describeScore }: HistoryNames): ScoreText {
  const text = describeScore(result.game, result);
  return result.oldNote === undefined ? text : { ...text, note: verbatim(result.oldNote) };
}

/** What the game-over screen says of the recorded result, which may be an earlier ending than the one on show. */
export function recordedLine(
  result: GameResult,
  shown: Pick<Save, 'id' | 'outcome'>,
  highScores: readonly Ranked[],
  accounts: readonly Account[],
): Message {
  if (result.save !== shown.id) {
    const isAlike = winnerOf(result) === (shown.outcome?.result === 'win' ? shown.outcome.winner : null);
    return isAlike
      ? msg('Already recorded in History. A game counts once, so this adds no points.')
      : msg(
          'This ending is not recorded. A game counts once, and History keeps the earlier ending: {ending}.',
          { ending: endingOf(result, accounts) },
        );
  }
  const earnings = result.seats.flatMap((seat, place) => {
    const row = highScores.find(({ who }) => who === whoIn(seat));
    return row && result.points[place] > 0 ? earning(row, result.points[place], isHalved(result)) : [];
  });
  return sentences(msg('Recorded in History.'), ...earnings, earnings.length === 0 && msg('No points.'));
}

function earning({ who, name, rank, points: total }: Ranked, points: number, wasHalved: boolean): Message {
  const values = { name, rank: ordinal(rank), points, total };
  if (who === UNNAMED_GUEST)
    return wasHalved
      ? msg(
          'As a guest you earned {points, plural, one {# point} other {# points}} (halved for help), and rank {rank} with {total, number} in all.',
          values,
        )
      : msg(
          'As a guest you earned {points, plural, one {# point} other {# points}}, and rank {rank} with {total, number} in all.',
          values,
        );
  return wasHalved
    ? msg(
        '{name} earned {points, plural, one {# point} other {# points}} (halved for help), and ranks {rank} with {total, number} in all.',
        values,
      )
    : msg(
        '{name} earned {points, plural, one {# point} other {# points}}, and ranks {rank} with {total, number} in all.',
        values,
      );
}
