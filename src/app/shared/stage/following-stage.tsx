import { useSignal, useSignalEffect } from '@preact/signals';
import type { VNode } from 'preact';
import { useCallback } from 'preact/hooks';
import type { StageScene } from '../../../scenes/stage/stage-scene';
import { StageHost } from './stage-host';

interface FollowingStageProps<S> {
  /** Called once. */
  readonly create: () => Promise<S>;
  /** Called again whenever a signal that it reads changes. */
  readonly follow: (scene: S) => void;
}

/** A stage for a scene that has no controller, as in a set-up or a review. */
export function FollowingStage<S extends StageScene>({ create, follow }: FollowingStageProps<S>): VNode {
  const scene = useSignal<S | null>(null);
  useSignalEffect(() => (scene.value ? follow(scene.value) : undefined));
  return <StageHost create={useCallback(async () => (scene.value = await create()), [])} />;
}
