import type { ComponentChildren, VNode } from 'preact';
import { seatTitle } from '../../logic/match/address';
import { matchScore, type Save } from '../../logic/match/save';
import { counted } from '../../logic/text/words';
import './cards.css';

interface MatchCardProps {
  readonly save: Save;
  /** What to show for each seat, beside its name and its wins. */
  readonly players: readonly { readonly icon: ComponentChildren; readonly note: string }[];
}

export function MatchCard({ save, players }: MatchCardProps): VNode {
  const { wins, draws } = matchScore(save);
  return (
    <section class="card match-card" aria-label="Match">
      <h2 class="eyebrow">Match{draws > 0 && ` · ${counted(draws, 'draw')}`}</h2>
      <ul>
        {save.seats.map((player, seat) => (
          <li key={seat}>
            {players[seat].icon}
            <div>
              <strong>{seatTitle(player)}</strong> <p class="muted">{players[seat].note}</p>
            </div>{' '}
            <span class="wins">
              {wins[seat]}
              <span class="unseen"> won</span>
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}
