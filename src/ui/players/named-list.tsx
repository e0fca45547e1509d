import { Trash2 } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import type { Message } from '../../logic/text/message';
import { t } from '../../platform/language';
import type { HeldGame } from '../../platform/players/held-games';
import { IconButton } from '../forms/icon-button';
import { moment } from './moment';
import './players.css';

/** A stored game, with what it is called and how it stands. */
export interface SavedGame extends HeldGame {
  readonly title: Message;
  readonly caption: Message;
}

/** The games that someone keeps under names, and other people's in which they have a seat. */
export type SavedGames = Readonly<Record<'own' | 'shared', readonly SavedGame[]>>;

type NamedListProps = SavedGames & Record<'load' | 'remove', (game: SavedGame) => void>;

export function NamedList({ own, shared, load, remove }: NamedListProps): VNode {
  if (own.length + shared.length === 0)
    return <p>{t('You have none yet. During a game, choose Game, then “Save under a name”.')}</p>;
  return (
    <>
      {own.length > 0 && (
        <ul class="listing">
          {own.map((game) => (
            <Row key={game.key} game={game} load={load}>
              <IconButton
                icon={Trash2}
                label={t('Delete {name}', { name: game.title })}
                onClick={() => remove(game)}
              />
            </Row>
          ))}
        </ul>
      )}
      {shared.length > 0 && (
        <>
          <h3 class="eyebrow">{t('Other games that you have a seat in')}</h3>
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
  readonly game: SavedGame;
  readonly children?: ComponentChildren;
}

function Row({ game, load, children }: RowProps): VNode {
  const name = game.title;
  const isCurrent = game.label === null;
  return (
    <li>
      <div>
        <strong>{t(name)}</strong>
        <p class="muted small">
          {t(game.caption)} · {moment(game.save.savedAt)}
        </p>
      </div>
      <button
        type="button"
        class="button primary"
        aria-label={isCurrent ? t('Resume {name}', { name }) : t('Load {name}', { name })}
        onClick={() => load(game)}
      >
        {isCurrent ? t('Resume') : t('Load')}
      </button>
      {children}
    </li>
  );
}
