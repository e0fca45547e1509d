import type { ComponentChildren, VNode } from 'preact';
import { LIVERIES } from '../../../logic/games/risk/livery';
import { Emblem } from './emblem';

interface ShareProps {
  readonly seat: number;
  readonly name: ComponentChildren;
  /** From 0 to 1. */
  readonly share: number;
  readonly note?: string;
}

/** One player's part of the map, as an item of a list. */
export function Share({ seat, name, share, note }: ShareProps): VNode {
  return (
    <li>
      <div class="card-head">
        <Emblem seat={seat} size={18} />
        <strong>{name}</strong> <b>{Math.round(100 * share)}%</b>
      </div>{' '}
      <div class="share">
        <div style={{ width: `${100 * share}%`, background: LIVERIES[seat].land }} />
      </div>
      <p class="muted">{note}</p>
    </li>
  );
}
