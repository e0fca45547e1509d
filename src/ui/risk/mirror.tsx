import { useSignal, type ReadonlySignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { surroundings, territoryLabel } from '../../logic/risk/commentary';
import { choices } from '../../logic/risk/controls';
import { nearestToward } from '../../logic/risk/land/bearings';
import type { Point } from '../../logic/risk/land/types';
import { useGameKeys } from '../game-keys';
import type { RiskControls } from './controls';

const ARROWS = new Map([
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

interface MirrorProps {
  readonly controls: RiskControls;
  readonly anchors: readonly Point[];
  readonly framing: ReadonlySignal<(Point & { readonly scale: number }) | null>;
}

/** The map for keyboards and screen readers: an invisible button over each territory's armies. */
export function Mirror({ controls, anchors, framing }: MirrorProps): VNode {
  const { view, save } = controls.shown.value;
  const selection = controls.selection.value;
  const current = useSignal(0);
  const list = useRef<HTMLUListElement>(null);
  const lit = choices(view, selection);

  useGameKeys(({ key }) => {
    const [arrow, zoom] = [ARROWS.get(key), ZOOMS.get(key)];
    const go = (territory: number): void =>
      list.current?.querySelectorAll('button')[territory].focus({ preventScroll: true });
    const cycle = lit.length > 0 ? lit : [...anchors.keys()];
    if (arrow) go(nearestToward(anchors, current.value, arrow));
    else if (key === 'n') go(cycle.find((territory) => territory > current.value) ?? cycle[0]);
    else if (key === 'Escape') controls.tap(null);
    else if (zoom !== undefined) controls.zoom(zoom);
    else return false;
    return true;
  });

  const focused = (territory: number): void => {
    current.value = territory;
    controls.reveal(territory);
  };
  return (
    <Framed framing={framing}>
      <ul ref={list} aria-label="Territories">
        {anchors.map(({ x, y }, territory) => (
          <li key={territory} style={{ '--across': x, '--down': y }}>
            <button
              type="button"
              aria-label={territoryLabel(view, save.seats, territory)}
              aria-description={`${lit.includes(territory) ? 'Can be chosen. ' : ''}${surroundings(view, territory)}`}
              aria-pressed={territory === selection.from || territory === selection.to}
              tabIndex={territory === current.value ? 0 : -1}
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
}: Pick<MirrorProps, 'framing'> & { readonly children: ComponentChildren }): VNode | null {
  if (framing.value === null) return null;
  const { x, y, scale } = framing.value;
  return (
    <div class="map-mirror" style={{ '--x': x, '--y': y, '--scale': scale }}>
      {children}
    </div>
  );
}
