import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { StageHost } from '../../../shared/stage/stage-host';
import type { Playback } from './playback';

/** The stage of a playback, which gets a new scene for each map. */
export function MapStage({ playback }: { readonly playback: Playback }): VNode | null {
  const map = useComputed(() => playback.frame.value?.state.map).value;
  return map ? <StageHost key={map} create={playback.createScene} /> : null;
}
