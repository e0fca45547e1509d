import { useSignal, type ReadonlySignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { nearestToward } from '../../../logic/games/risk/land/bearings';
import type { Point } from '../../../logic/games/risk/land/types';
import { t } from '../../../platform/language';
import { useGameKeys } from '../../table/game-keys';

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
  readonly territories: readonly (Point & {
    readonly label: string;
    readonly about: string;
    readonly isChosen: boolean;
  })[];
  /** Those that N steps through, if not all. */
  readonly lit: readonly number[];
}

/** A map for keyboards and screen readers: an invisible button over each territory. */
export function MapMirror({ controls, framing, territories, lit }: MapMirrorProps): VNode {
  const focus = useSignal(0);
  const current = Math.min(focus.value, territories.length - 1);
  const isLit = new Set(lit);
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
        {territories.map(({ x, y, label, about, isChosen }, territory) => (
          <li key={territory} style={{ '--across': x, '--down': y }}>
            <button
              type="button"
              aria-label={label}
              aria-description={about}
              aria-pressed={isChosen}
              data-lit={isLit.has(territory) ? '' : undefined}
              tabIndex={territory === current ? 0 : -1}
              onFocus={() => focused(territory)}
              onClick={() => controls.tap(territory)}
            />
          </li>
        ))}
      </ul>
    </Framed>
  );
}

// A component of its own, so that a drag restyles one element and does not render the list again.
function Framed({
  framing,
  children,
}: Pick<MapMirrorProps, 'framing'> & { readonly children: ComponentChildren }): VNode | null {
  if (framing.value === null) return null;
  const { x, y, scale } = framing.value;
  return (
    <div class="map-mirror" style={{ '--x': x, '--y': y, '--scale': scale }}>
      {children}
    </div>
  );
}
