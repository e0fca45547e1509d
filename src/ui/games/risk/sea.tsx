import { Maximize, Minus, Plus } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import './table.css';
import './views.css';

const ZOOMS = [
  ['Zoom in', Plus, 1.6],
  ['Zoom out', Minus, 1 / 1.6],
  ['Show the whole map', Maximize, null],
] as const;

interface SeaProps {
  readonly zoom: (magnification: number | null) => void;
  /** The stage, and its mirror. */
  readonly children: ComponentChildren;
}

/** The frame that a map is shown in, with its zoom buttons. */
export function Sea({ zoom, children }: SeaProps): VNode {
  return (
    <div class="sea">
      {children}
      <div class="zoom">
        {ZOOMS.map(([label, Icon, magnification]) => (
          <button
            key={label}
            type="button"
            class="button"
            aria-label={label}
            onClick={() => zoom(magnification)}
          >
            <Icon size={20} />
          </button>
        ))}
      </div>
    </div>
  );
}
