import type { Connect4 } from '../../../logic/games/connect4/types';
import { LazyWorker } from '../../../platform/lazy-worker';
import { playSound } from '../../../platform/sound';
import type { Connect4Scene } from '../../../scenes/games/connect4/scene';
import type { Box } from '../../../scenes/stage/box';
import type { LoadScene, Services } from '../../shared/description';
import type { Connect4Worker } from './worker';

export function openWorker(): LazyWorker<Connect4Worker> {
  return new LazyWorker(() => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));
}

export const loadScene: LoadScene<Connect4, Connect4Scene, Box> = async (view, listener) =>
  new (await import('../../../scenes/games/connect4/scene')).Connect4Scene(view, listener);

export function openServices(): Services<Connect4> {
  const worker = openWorker();
  const cancel = (): void => worker.cancel();
  return {
    bots: { move: (request) => worker.ask((remote) => remote.move(request)), cancel },
    hint: ({ view }) => worker.ask((remote) => remote.hint(view)),
    cancelHint: cancel,
    responded({ before, selection: { armed }, intent }) {
      if (intent && armed !== null && armed !== before.armed) playSound('arm');
    },
    close: () => worker.close(),
  };
}
