import type { VNode } from 'preact';
import { useCallback } from 'preact/hooks';
import type { Connect4 } from '../../logic/connect4/types';
import type { Connect4Scene } from '../../scenes/connect4/scene';
import type { ReplayProps } from '../entry';
import { ReplayScreen, type BoardProps } from '../players/replay-screen';
import { StageHost } from '../stage-host';
import { connect4Game } from './game';

export function Replay(props: ReplayProps): VNode {
  return <ReplayScreen {...props} game={connect4Game} aspect={1} Board={Board} />;
}

function Board({ viewing }: BoardProps<Connect4>): VNode {
  const create = useCallback(async () => {
    const { Connect4Scene } = await import('../../scenes/connect4/scene');
    const scene: Connect4Scene = new Connect4Scene(viewing.shown.peek().view, {
      pressed: () => true,
      intend: () => undefined,
      cheers: () => true,
      placed: () => viewing.presenter.attach(scene),
    });
    return scene;
  }, [viewing]);
  return <StageHost create={create} />;
}
