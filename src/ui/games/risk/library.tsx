import { useSignal } from '@preact/signals';
import { FileUp, Pencil, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import type { Thumbnail } from '../../../logic/games/risk/land/thumbnail';
import { sizeInWords } from '../../../logic/games/risk/map/library-map';
import { mapName } from '../../../logic/games/risk/map/names';
import { nameKey } from '../../../logic/games/risk/map/resolve';
import type { RiskMap } from '../../../logic/games/risk/map/types';
import type { Message } from '../../../logic/text/message';
import { t } from '../../../platform/language';
import { IconButton } from '../../forms/icon-button';
import { MapThumbnail } from './thumbnail';
import './library.css';

export interface MapCard {
  readonly id: string;
  readonly map: RiskMap;
  readonly note: Message | null;
  readonly isFaulty?: boolean;
  readonly savedAt?: number;
  readonly draw: () => Promise<Thumbnail | null>;
  readonly remove?: () => void;
}

/** A map that was chosen in the library, and whether to edit it. */
export interface MapChoice {
  readonly id: string;
  readonly toEdit: boolean;
}

/** What became of the last files to be added. */
export interface ImportReport {
  readonly summary?: Message;
  readonly troubles?: readonly Message[];
}

interface Choices {
  readonly choose: (choice: MapChoice) => void;
  readonly canEdit: boolean;
}

interface LibraryProps extends Choices {
  readonly cards: readonly MapCard[];
  readonly report: ImportReport;
  readonly unreadable: number;
  readonly addFiles: () => void;
}

const FEW_ENOUGH_TO_SCAN = 12;

export function Library({ cards, report, unreadable, addFiles, ...choices }: LibraryProps): VNode {
  const sought = useSignal('');
  const found = cards.filter(({ map }) => nameKey(t(mapName(map))).includes(nameKey(sought.value.trim())));
  return (
    <>
      <div class="library-tools field">
        <button type="button" class="button primary" onClick={addFiles}>
          <FileUp size={18} /> {t('Add files')}
        </button>
        {cards.length > FEW_ENOUGH_TO_SCAN || sought.value ? (
          <input
            type="text"
            aria-label={t('Find a map')}
            placeholder={t('Find a map')}
            onInput={(event) => (sought.value = event.currentTarget.value)}
          />
        ) : (
          <p class="muted">
            {t('Conquest and Domination maps, with their pictures and cards. You can drop them here too.')}
          </p>
        )}
      </div>
      <div role="alert" class="library-news">
        {report.summary && <p>{t(report.summary)}</p>}
        {report.troubles?.map((text, place) => (
          <p key={place} class="fault">
            {t(text)}
          </p>
        ))}
        {unreadable > 0 && (
          <p class="fault">
            {t(
              '{count, plural, one {# map} other {# maps}} could not be opened: damaged, or from a newer version of Parlour.',
              { count: unreadable },
            )}
          </p>
        )}
      </div>
      <ul class="library">
        {found.map((card) => (
          <Card key={card.id} card={card} {...choices} />
        ))}
      </ul>
      {found.length === 0 && <p class="muted">{t('No map has that in its name.')}</p>}
    </>
  );
}

function Card({ card, choose, canEdit }: Choices & { readonly card: MapCard }): VNode {
  const { id, map, note, isFaulty, savedAt, draw, remove } = card;
  const name = t(mapName(map));
  return (
    <li>
      <button type="button" class="choice" onClick={() => choose({ id, toEdit: false })}>
        <MapThumbnail key={savedAt} draw={draw} />
        <strong>{name}</strong> <span>{t(sizeInWords(map))}</span>{' '}
        <span class={isFaulty ? 'fault' : 'muted'}>{note && t(note)}</span>
      </button>
      <div>
        {canEdit && (
          <IconButton
            icon={Pencil}
            label={t('Edit {name}', { name })}
            onClick={() => choose({ id, toEdit: true })}
          />
        )}
        {remove && <IconButton icon={Trash2} label={t('Delete {name}', { name })} onClick={remove} />}
      </div>
    </li>
  );
}
