import { useSignal, type ReadonlySignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { nearestToward } from '../../../logic/games/risk/land/bearings';
import { isLarge } from '../../../logic/games/risk/land/large';
import type { Point } from '../../../logic/games/risk/land/types';
import { t } from '../../../platform/language';
import { afterPaint } from '../../../platform/painting';
import { useGameKeys } from '../../table/game-keys';
import './map-mirror.css';

export const ARROWS = new Map([
  ['ArrowLeft', { x: -1, y: 0 }],
  ['ArrowRight', { x: 1, y: 0 }],
  ['ArrowUp', { x: 0, y: -1 }],
  ['ArrowDown', { x: 0, y: 1 }],
]);

const ZOOMS = new Map([
  ['+', 1.5],
  ['=', 1.5],
  ['-', 1 / 1.5],
  ['0', null],
]);

// The list is as wide and high as this much land, so that its buttons can be placed by percentages.
const SPAN = 10_000;
const GROWTH = { least: 90, steps: 4 };

/** Where a map lies on its stage; null until it is there. */
export type MapFraming = ReadonlySignal<(Point & { readonly scale: number }) | null>;

/** What the keys and buttons of a map's mirror do. Null is a tap on nothing. */
export interface MapKeys {
  tap(territory: number | null): void;
  zoom(magnification: number | null): void;
  reveal(territory: number): void;
}

/** Gives the keyboard to a territory, once the mirror has it. */
export function focusTerritory(territory: number | null): void {
  // The render is already queued. Waiting for a frame would take the focus from whatever the next key had chosen.
  queueMicrotask(() => {
    const buttons = document.querySelectorAll<HTMLElement>('.map-mirror button');
    buttons[territory ?? -1]?.focus({ preventScroll: true });
  });
}

interface MapMirrorProps {
  readonly controls: MapKeys;
  readonly framing: MapFraming;
  readonly territories: readonly Point[];
  readonly describe: (territory: number) => { readonly label: string; readonly about: string };
  readonly chosen: readonly (number | null)[];
  /** Those that N steps through, if not all. */
  readonly lit: readonly number[];
}

/** A map for keyboards and screen readers: an invisible button over each territory. */
export function MapMirror({ controls, framing, territories, describe, chosen, lit }: MapMirrorProps): VNode {
  const focus = useSignal(0);
  const current = Math.min(focus.value, territories.length - 1);
  const isLit = new Set(lit);
  const count = useGrowing(territories.length);
  const list = useRef<HTMLUListElement>(null);

  useGameKeys(({ key, shiftKey }) => {
    const arrow = shiftKey ? undefined : ARROWS.get(key);
    const zoom = ZOOMS.get(key);
    const go = (territory: number): void =>
      list.current?.querySelectorAll('button')[territory]?.focus({ preventScroll: true });
    const cycle = lit.length > 0 ? lit : [...territories.keys()];
    if (arrow) go(nearestToward(territories, current, arrow));
    else if (key === 'n') go(cycle.find((territory) => territory > current) ?? cycle[0]);
    else if (key === 'Escape') controls.tap(null);
    else if (zoom !== undefined) controls.zoom(zoom);
    else return false;
    return true;
  });

  const focused = (territory: number): void => {
    focus.value = territory;
    controls.reveal(territory);
  };
  return (
    <Framed framing={framing}>
      <ul ref={list} aria-label={t('Territories')}>
        {territories.slice(0, count).map(({ x, y }, territory) => {
          const { label, about } = describe(territory);
          return (
            <li key={territory} style={`left:${(100 * x) / SPAN}%;top:${(100 * y) / SPAN}%`}>
              <button
                type="button"
                aria-label={label}
                aria-description={about}
                aria-pressed={chosen.includes(territory)}
                data-lit={isLit.has(territory) ? '' : undefined}
                tabIndex={territory === current ? 0 : -1}
                onFocus={() => focused(territory)}
                onClick={() => controls.tap(territory)}
              />
            </li>
          );
        })}
      </ul>
    </Framed>
  );
}

/** How many territories have their buttons. A large map's arrive over a few frames, and one that is added at once. */
function useGrowing(total: number): number {
  const ready = useSignal(0);
  const count = isLarge(total) && total > ready.value + 1 ? ready.value : total;
  useEffect(() => {
    const step = Math.max(GROWTH.least, Math.ceil(total / GROWTH.steps));
    if (count === total) ready.value = total;
    else void afterPaint().then(() => (ready.value = Math.min(count + step, total)));
  }, [ready, count, total]);
  return count;
}

// A component of its own, so that a drag restyles one element and does not render the list again.
function Framed({
  framing,
  children,
}: Pick<MapMirrorProps, 'framing'> & { readonly children: ComponentChildren }): VNode | null {
  if (framing.value === null) return null;
  const { x, y, scale } = framing.value;
  return (
    <div class="map-mirror">
      <div
        style={{
          transform: `translate(${x}px, ${y}px)`,
          width: `${SPAN * scale}px`,
          height: `${SPAN * scale}px`,
        }}
      >
        {children}
      </div>
    </div>
  );
}
