import type { Ref, VNode } from 'preact';
import './grid-mirror.css';

/** A place in a grid, counted from 0 at the top left. */
export interface Spot {
  readonly across: number;
  readonly down: number;
}

interface GridMirrorProps {
  readonly label: string;
  /** Where the drawn cells are, in CSS pixels from the board's top left. */
  readonly box: Readonly<Record<'x' | 'y' | 'width' | 'height', number>>;
  /** Each cell's name, in rows from the top. */
  readonly names: readonly (readonly string[])[];
  /** The one cell that Tab stops at. */
  readonly current: Spot;
  readonly currentRef: Ref<HTMLDivElement>;
  readonly onFocus: (spot: Spot) => void;
  readonly onActivate: (spot: Spot) => void;
}

/** An invisible grid over a drawn board, for keyboards and screen readers. Pointers pass through it. */
export function GridMirror(props: GridMirrorProps): VNode {
  const { label, box, names, current, currentRef, onFocus, onActivate } = props;
  const place = { left: `${box.x}px`, top: `${box.y}px`, width: `${box.width}px`, height: `${box.height}px` };
  return (
    <div class="mirror" role="grid" aria-label={label} style={place}>
      {names.map((row, down) => (
        <div key={down} role="row">
          {row.map((name, across) => {
            const isCurrent = across === current.across && down === current.down;
            return (
              <div
                key={across}
                ref={isCurrent ? currentRef : undefined}
                role="gridcell"
                aria-label={name}
                tabIndex={isCurrent ? 0 : -1}
                onFocus={() => onFocus({ across, down })}
                onClick={() => onActivate({ across, down })}
              />
            );
          })}
        </div>
      ))}
    </div>
  );
}
