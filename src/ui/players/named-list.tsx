import { Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import type { NamedGame } from '../../logic/players/named';
import { IconButton } from '../icon-button';
import { moment } from '../moment';
import './players.css';

interface NamedListProps<T> extends Record<'load' | 'remove', (game: T) => void> {
  readonly games: readonly T[];
}

export function NamedList<T extends NamedGame>({ games, load, remove }: NamedListProps<T>): VNode {
  if (games.length === 0)
    return <p>You have none yet. During a game, choose Game, then “Save under a name”.</p>;
  return (
    <ul class="listing">
      {games.map((game) => (
        <li key={game}>
          <div>
            <strong>{game.name}</strong>
            <p class="muted small">
              {game.save.caption} · {moment(game.save.savedAt)}
            </p>
          </div>
          <button
            type="button"
            class="button primary"
            aria-label={`Load ${game.name}`}
            onClick={() => load(game)}
          >
            Load
          </button>
          <IconButton icon={Trash2} label={`Delete ${game.name}`} onClick={() => remove(game)} />
        </li>
      ))}
    </ul>
  );
}
