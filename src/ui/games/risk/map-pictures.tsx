import { Check } from 'lucide-preact';
import type { VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import type { Thumbnail } from '../../../logic/games/risk/land/thumbnail';
import type { NamedMap } from '../../../logic/games/risk/map/built-in';
import { sizeInWords } from '../../../logic/games/risk/map/library-map';
import { mapName } from '../../../logic/games/risk/map/names';
import type { RiskMap } from '../../../logic/games/risk/map/types';
import { t } from '../../../platform/language';
import { MapThumbnail } from './thumbnail';
import './map-pictures.css';

export type DrawMap = (map: RiskMap) => Promise<Thumbnail | null>;

interface StripProps {
  readonly maps: readonly NamedMap[];
  readonly chosen: string;
  readonly choose: (id: string) => void;
  readonly draw: DrawMap;
}

interface GridProps {
  readonly maps: readonly RiskMap[];
  readonly chosen: readonly RiskMap[];
  readonly toggle: (map: RiskMap) => void;
  readonly draw: DrawMap;
}

interface FaceProps {
  readonly id: string;
  readonly map: RiskMap;
  readonly draw: DrawMap;
}

/** One map out of a row of pictures, which scrolls sideways so that the form stays short. */
export function MapStrip({ maps, chosen, choose, draw }: StripProps): VNode {
  const group = useId();
  const strip = useRef<HTMLDivElement>(null);
  // Not scrollIntoView, which would move the form as well. Part of the next picture shows that there are more.
  useLayoutEffect(() => {
    const row = strip.current;
    const tile = row?.querySelector<HTMLElement>('.chosen');
    if (!row || !tile) return;
    const spare = Math.min(tile.offsetWidth, row.clientWidth - tile.offsetWidth) / 2;
    const least = tile.offsetLeft + tile.offsetWidth + spare - row.clientWidth;
    row.scrollLeft = Math.min(Math.max(row.scrollLeft, least), tile.offsetLeft - spare);
  }, [chosen]);
  return (
    <div ref={strip} class="map-strip" role="radiogroup" aria-label={t('Choose by picture')}>
      {maps.map(({ id, map }, place) => (
        <label key={id} class={id === chosen ? 'map-tile chosen' : 'map-tile'}>
          <input
            type="radio"
            name={group}
            checked={id === chosen}
            onChange={() => choose(id)}
            {...namedBy(`${group}-${place}`)}
          />
          <Face key={map} id={`${group}-${place}`} map={map} draw={draw} />
        </label>
      ))}
    </div>
  );
}

/** Any number of maps out of a grid of pictures. */
export function MapGrid({ maps, chosen, toggle, draw }: GridProps): VNode {
  const group = useId();
  return (
    <div class="map-grid">
      {maps.map((map, place) => (
        <button
          key={map}
          type="button"
          class={chosen.includes(map) ? 'map-tile chosen' : 'map-tile'}
          aria-pressed={chosen.includes(map)}
          onClick={() => toggle(map)}
          {...namedBy(`${group}-${place}`)}
        >
          <Face id={`${group}-${place}`} map={map} draw={draw} />
        </button>
      ))}
    </div>
  );
}

function namedBy(id: string): Record<'aria-labelledby' | 'aria-describedby', string> {
  return { 'aria-labelledby': `${id}-name`, 'aria-describedby': `${id}-size` };
}

function Face({ id, map, draw }: FaceProps): VNode {
  return (
    <>
      <MapThumbnail draw={() => draw(map)} />
      <Check class="chosen-mark" size={18} strokeWidth={3} aria-hidden="true" />
      <strong id={`${id}-name`}>{t(mapName(map))}</strong>
      <span id={`${id}-size`}>{t(sizeInWords(map))}</span>
    </>
  );
}
