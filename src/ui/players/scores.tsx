import type { VNode } from 'preact';
import { NAMELESS } from '../../logic/players/people';
import type { Ranked } from '../../logic/players/tally';
import { Avatar } from './avatar';
import './scores.css';

export function Scores({
  lines,
  me,
}: {
  readonly lines: readonly Ranked[];
  readonly me: string | null;
}): VNode {
  if (lines.length === 0)
    return <p>No game has been finished yet. Each game’s rules say what a win earns.</p>;
  return (
    <table class="scores" aria-label="High scores">
      <thead>
        <tr class="eyebrow">
          {['Rank', 'Player', 'Won', 'Played', 'Points'].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {lines.map(({ who, name, isGuest, rank, won, played, points }) => (
          <tr key={who} aria-current={who === me}>
            <td>
              <span class="rank" data-medal={points > 0 ? rank : 0}>
                {rank}
              </span>
            </td>
            <th scope="row">
              <div>
                <Avatar id={isGuest ? null : who} name={name} />
                <span>
                  <bdi>{name}</bdi> {isGuest && who !== NAMELESS && <span class="muted small">guest</span>}
                </span>
              </div>
            </th>
            {[won, played, points].map((count, place) => (
              <td key={place}>{count.toLocaleString('en-GB')}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
