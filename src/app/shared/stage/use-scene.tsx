import { effect, useSignal, type ReadonlySignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useCallback, useLayoutEffect } from 'preact/hooks';
import type { Frame } from '../../../logic/host/protocol';
import type { PlayTypes } from '../../../logic/match/controls';
import { Presenter } from '../../../logic/match/presenter';
import { StageScene } from '../../../scenes/stage/stage-scene';
import type { Board, LoadScene } from '../description';
import { StageHost } from './stage-host';

/** A scene, the element that shows it, and where it has put things. Both are null until it has arrived. */
export interface Staged<Scene, Layout> {
  readonly stage: VNode;
  readonly scene: ReadonlySignal<Scene | null>;
  readonly layout: Layout | null;
}

/** What a board shows: a game in play, or a replay. */
export interface FrameSource<P extends PlayTypes> {
  readonly shown: ReadonlySignal<Pick<Frame<P>, 'view' | 'seats'>>;
  readonly presenter: Pick<Presenter<P>, 'attach' | 'skip'>;
  readonly refusal?: ReadonlySignal<unknown>;
  intend?(intent: P['intent']): void;
}

/** Puts a scene on the stage. `create` is called once, and `follow` whenever a signal that it reads changes. */
export function useScene<Scene extends StageScene, Layout = unknown>(
  create: (placed: (layout: Layout) => void) => Promise<Scene>,
  follow?: (scene: Scene) => void,
): Staged<Scene, Layout> {
  const scene = useSignal<Scene | null>(null);
  const layout = useSignal<Layout | null>(null);
  useLayoutEffect(() => effect(() => (scene.value ? follow?.(scene.value) : undefined)), []);
  const arrive = useCallback(
    async () => (scene.value = await create((placed) => (layout.value = placed))),
    [],
  );
  return { stage: <StageHost create={arrive} />, scene, layout: layout.value };
}

/** The same for a board that animates a game's frames. `pictured` is for one that can show another position. */
export function useBoard<P extends PlayTypes, Scene extends Board<P>, Layout>(
  source: FrameSource<P>,
  loadScene: LoadScene<P, Scene, Layout>,
  follow?: (scene: Scene) => void,
  pictured = (view: P['view']): P['view'] => view,
): Staged<Scene, Layout> {
  const { shown, presenter, refusal } = source;
  const staged = useScene<Scene, Layout>(async (placed) => {
    const scene: Scene = await loadScene(shown.peek().view, {
      intend: source.intend?.bind(source),
      skip: () => presenter.skip(),
      isMine: (seat) => shown.peek().seats.at(seat)?.isMine ?? false,
      placed(layout) {
        presenter.attach({
          draw: (view) => scene.draw(pictured(view)),
          animate: (events) => scene.animate(events),
        });
        placed(layout);
      },
    });
    return scene;
  }, follow);
  useLayoutEffect(() => refusal?.subscribe((refused) => refused && staged.scene.peek()?.refuse?.()), []);
  return staged;
}
