import type { VNode } from 'preact';
import type { Account } from '../../logic/players/accounts';
import { isGuest, labelOf, nameOf } from '../../logic/players/people';
import type { Statistics } from '../../logic/players/statistics';
import { clockTime } from '../../logic/text/words';
import { Avatar } from './avatar';

interface StatisticsListProps {
  readonly lines: readonly Statistics[];
  readonly accounts: readonly Account[];
  readonly titleOf: (game: string) => string;
}

export function StatisticsList({ lines, accounts, titleOf }: StatisticsListProps): VNode {
  if (lines.length === 0) return <p>No game fits those choices.</p>;
  return (
    <ul class="listing statistics" aria-label="Statistics">
      {lines.map((line) => {
        const name = nameOf(line.who, accounts);
        return (
          name !== null && (
            <li key={`${line.game} ${line.who}`}>
              <h2>
                <Avatar id={isGuest(line.who) ? null : line.who} name={name} />{' '}
                <span>
                  <bdi>{labelOf(line.who, name)}</bdi> · {titleOf(line.game)}
                </span>
              </h2>
              <dl>
                {figuresOf(line).map(([term, figure]) => (
                  <div key={term}>
                    <dt class="muted small">{term}</dt> <dd>{figure}</dd>
                  </div>
                ))}
              </dl>
            </li>
          )
        );
      })}
    </ul>
  );
}

function figuresOf({
  played,
  won,
  streak,
  bestStreak,
  bestTimes,
  averageGuesses,
}: Statistics): (string | number)[][] {
  return [
    ['Played', played],
    ['Won', `${won} (${Math.round((100 * won) / played)}%)`],
    ['Streak', streak],
    ['Best streak', bestStreak],
    ...(averageGuesses === null ? [] : [['Average guesses', averageGuesses.toFixed(1)]]),
    ...bestTimes.map(([variant, time]) => [variant ? `Best time, ${variant}` : 'Best time', clockTime(time)]),
  ];
}
