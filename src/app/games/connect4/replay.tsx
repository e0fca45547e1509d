import type { VNode } from 'preact';
import type { Connect4 } from '../../../logic/games/connect4/types';
import type { ReplayProps } from '../../shared/entry';
import { ReplayScreen, sceneBoard } from '../../shared/review/replay-screen';
import { connect4Game } from './game';

const Board = sceneBoard<Connect4>(async (view, placed) => {
  const { Connect4Scene } = await import('../../../scenes/games/connect4/scene');
  return new Connect4Scene(view, {
    pressed: () => true,
    intend: () => undefined,
    cheers: () => true,
    placed,
  });
});

export function Replay(props: ReplayProps): VNode {
  return <ReplayScreen {...props} game={connect4Game} aspect={1} Board={Board} />;
}
