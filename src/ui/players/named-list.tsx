import { Trash2 } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { seatName } from '../../logic/players/people';
import type { HeldGame } from '../../platform/players/held-games';
import { accounts } from '../../platform/players/roster';
import { IconButton } from '../forms/icon-button';
import { moment } from './moment';
import './players.css';

/** The games that someone keeps under names, and other people's in which they have a seat. */
export type SavedGames = Readonly<Record<'own' | 'shared', readonly HeldGame[]>>;

type NamedListProps = SavedGames & Record<'load' | 'remove', (game: HeldGame) => void>;

export function NamedList({ own, shared, load, remove }: NamedListProps): VNode {
  if (own.length + shared.length === 0)
    return <p>You have none yet. During a game, choose Game, then “Save under a name”.</p>;
  return (
    <>
      {own.length > 0 && (
        <ul class="listing">
          {own.map((game) => (
            <Row key={game.key} game={game} load={load}>
              <IconButton icon={Trash2} label={`Delete ${game.name}`} onClick={() => remove(game)} />
            </Row>
          ))}
        </ul>
      )}
      {shared.length > 0 && (
        <>
          <h3 class="eyebrow">Other games that you have a seat in</h3>
          <ul class="listing">
            {shared.map((game) => (
              <Row key={game.key} game={game} load={load} />
            ))}
          </ul>
        </>
      )}
    </>
  );
}

interface RowProps extends Pick<NamedListProps, 'load'> {
  readonly game: HeldGame;
  readonly children?: ComponentChildren;
}

function Row({ game, load, children }: RowProps): VNode {
  const title = game.name ?? game.save.seats.map((seat) => seatName(seat, accounts.value)).join(' v ');
  const verb = game.name === null ? 'Resume' : 'Load';
  return (
    <li>
      <div>
        <strong>{title}</strong>
        <p class="muted small">
          {game.save.caption} · {moment(game.save.savedAt)}
        </p>
      </div>
      <button type="button" class="button primary" aria-label={`${verb} ${title}`} onClick={() => load(game)}>
        {verb}
      </button>
      {children}
    </li>
  );
}
