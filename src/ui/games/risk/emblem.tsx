import type { VNode } from 'preact';
import { SEAT_STYLES } from '../../../logic/games/risk/colours';

/** A colour's symbol, as on the map. */
export function Emblem({ colour, size }: { readonly colour: number; readonly size: number }): VNode {
  const { shape, land, badge } = SEAT_STYLES[colour];
  return (
    <svg class="emblem" viewBox="-20 -20 40 40" width={size} height={size} aria-hidden="true">
      <path d={shape} fill={land} stroke={badge} stroke-width={4} stroke-linejoin="round" />
    </svg>
  );
}
