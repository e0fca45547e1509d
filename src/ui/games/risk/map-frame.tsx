import { Maximize, Minus, Plus } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { msg } from '../../../logic/text/message';
import { t } from '../../../platform/language';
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
  /** The stage, and its mirror. */
  readonly children: ComponentChildren;
}

/** The frame that a map is shown in, with its zoom buttons. */
export function MapFrame({ zoom, children }: MapFrameProps): VNode {
  return (
    <div class="map-frame" style={{ '--loading': JSON.stringify(t('Drawing the map…')) }}>
      {children}
      {zoom && (
        <div class="zoom">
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
