import type { VNode } from 'preact';
import { SEAT_STYLES } from '../../../logic/games/risk/colours';

/** A seat's symbol, as on the map. */
export function Emblem({ seat, size }: { readonly seat: number; readonly size: number }): VNode {
  const { shape, land, badge } = SEAT_STYLES[seat];
  return (
    <svg class="emblem" viewBox="-20 -20 40 40" width={size} height={size} aria-hidden="true">
      <path d={shape} fill={land} stroke={badge} stroke-width={4} stroke-linejoin="round" />
    </svg>
  );
}
