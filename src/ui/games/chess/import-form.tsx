import type { ReadonlySignal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Page } from '../../../logic/games/chess/collection';
import { MAX_PGN_BYTES } from '../../../logic/games/chess/pgn';
import { t } from '../../../platform/language';
import { FaultLine, type Fault } from '../../forms/fault';
import { PasteBox } from '../../forms/paste-box';
import './import.css';

/** What the import form can see and ask for. */
export interface ImportControls {
  /** The games to pick from, if there were several. */
  readonly page: ReadonlySignal<Page | null>;
  readonly isReading: ReadonlySignal<boolean>;
  readonly fault: ReadonlySignal<Fault | null>;
  read(source: string | File): void;
  search(text: string): void;
  showMore(): void;
  pick(place: number): void;
}

export function ImportForm({ controls }: { readonly controls: ImportControls }): VNode {
  const page = controls.page.value;
  const fault = controls.fault.value;
  return (
    <>
      <PasteBox
        label={t('Paste PGN or a FEN')}
        example="1. e4 e5 2. Nf3 Nc6 …"
        rows={page ? 2 : 7}
        read={(source) => controls.read(source)}
      />
      {fault ? (
        <FaultLine {...fault} />
      ) : (
        <p class="muted" aria-live="polite">
          {controls.isReading.value
            ? t('Reading…')
            : page
              ? t('Pick one of {count, number} to open.', { count: page.matches })
              : t('Or drop a file of up to {limit, number} MB here.', { limit: MAX_PGN_BYTES / 1e6 })}
        </p>
      )}
      {page && <Games page={page} controls={controls} />}
    </>
  );
}

function Games({
  page: { listings, matches },
  controls,
}: {
  readonly page: Page;
  readonly controls: ImportControls;
}): VNode {
  return (
    <>
      <div class="field">
        <input
          type="text"
          aria-label={t('Search the games')}
          placeholder={t('Search by name, event or year')}
          onInput={(event) => controls.search(event.currentTarget.value)}
        />
      </div>
      <ul class="game-listing">
        {listings.map(({ place, players, about, fault }) => (
          <li key={place}>
            {fault ? (
              <p>
                <strong>
                  {place + 1}. {t(players)}
                </strong>{' '}
                <span class="fault">{t(fault)}</span>
              </p>
            ) : (
              <button type="button" class="button" onClick={() => controls.pick(place)}>
                <strong>
                  {place + 1}. {t(players)}
                </strong>{' '}
                <span class="muted">{about}</span>
              </button>
            )}
          </li>
        ))}
      </ul>
      {matches > listings.length && (
        <button type="button" class="button" onClick={() => controls.showMore()}>
          {t('Show more')}
        </button>
      )}
    </>
  );
}
