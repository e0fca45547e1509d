import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { StageHost } from '../../../shared/stage/stage-host';
import type { Screening } from './screening';

/** The stage of a screening, which gets a new scene for each map. */
export function MapStage({ screening }: { readonly screening: Screening }): VNode | null {
  const map = useComputed(() => screening.showing.value?.state.map).value;
  return map ? <StageHost key={map} create={screening.createScene} /> : null;
}
