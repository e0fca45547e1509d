import type { VNode } from 'preact';
import { useCallback, useLayoutEffect, useRef } from 'preact/hooks';
import { afterPaint } from '../../../platform/painting';
import type { StageScene } from '../../../scenes/stage/stage-scene';
import { useLoaded } from '../loading';

export const STAGE_ID = 'stage';

/** Fills its parent with a scene, once Phaser has arrived. `create` must keep its identity. */
export function StageHost({ create }: { readonly create: () => Promise<StageScene> }): VNode {
  const host = useRef<HTMLDivElement>(null);
  const ready = useLoaded(
    useCallback(async () => {
      // Fetching Phaser must not hold up the page around the stage.
      await afterPaint();
      const [{ getStage }, scene] = await Promise.all([import('../../../scenes/stage/stage'), create()]);
      const [stage] = await Promise.all([getStage(), scene.prepare()]);
      return { stage, scene };
    }, [create]),
  );
  useLayoutEffect(
    () => (ready && host.current ? ready.stage.show(ready.scene, host.current) : undefined),
    [ready],
  );
  return <div ref={host} id={STAGE_ID} class="stage" />;
}
