import type { Signal } from '@preact/signals';
import { Layers, Maximize, Minus, Plus } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { LENS_WORDS, LENSES, type Lens } from '../../../logic/games/risk/lenses';
import { msg } from '../../../logic/text/message';
import { t } from '../../../platform/language';
import { showDialog } from '../../dialogs/dialogs';
import './map-notes.css';
import './table.css';
import './views.css';

const ZOOMS = [
  [msg('Zoom in'), Plus, 1.6],
  [msg('Zoom out'), Minus, 1 / 1.6],
  [msg('Show the whole map'), Maximize, null],
] as const;

interface MapFrameProps {
  /** Absent for a picture of a map, which has no buttons. */
  readonly zoom?: (magnification: number | null) => void;
  /** Absent where the land is always in its owner's colour. */
  readonly lens?: Signal<Lens>;
  /** The stage, and its mirror. */
  readonly children: ComponentChildren;
}

/** The frame that a map is shown in, with its zoom buttons. */
export function MapFrame({ zoom, lens, children }: MapFrameProps): VNode {
  return (
    <div class="map-frame" style={{ '--loading': JSON.stringify(t('Drawing the map…')) }}>
      {children}
      {lens && lens.value !== 'owner' && <p class="lens-key">{t(LENS_WORDS[lens.value].key)}</p>}
      {zoom && (
        <div class="zoom">
          {lens && (
            <button
              type="button"
              class="button"
              aria-label={t('Colour the map by…')}
              aria-pressed={lens.value !== 'owner'}
              onClick={() => void chooseLens(lens)}
            >
              <Layers size={20} />
            </button>
          )}
          {ZOOMS.map(([label, Icon, magnification]) => (
            <button
              key={magnification}
              type="button"
              class="button"
              aria-label={t(label)}
              onClick={() => zoom(magnification)}
            >
              <Icon size={20} />
            </button>
          ))}
        </div>
      )}
    </div>
  );
}

async function chooseLens(lens: Signal<Lens>): Promise<void> {
  const chosen = await showDialog<Lens>(msg('Colour the map by…'), (answer) =>
    LENSES.map((some) => (
      <button
        key={some}
        type="button"
        class="button"
        aria-pressed={some === lens.peek()}
        onClick={() => answer(some)}
      >
        {t(LENS_WORDS[some].name)}
      </button>
    )),
  );
  if (chosen !== null) lens.value = chosen;
}
