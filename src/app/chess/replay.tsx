import type { VNode } from 'preact';
import type { ChessGame } from '../../logic/chess/types';
import type { ReplayProps } from '../entry';
import { ReplayScreen, sceneBoard } from '../players/replay-screen';
import { nearSide } from './board';
import { chessGame } from './game';

const Board = sceneBoard<ChessGame>(async (view, placed, save) => {
  const { ChessScene } = await import('../../scenes/chess/scene');
  return new ChessScene(view, { bottom: nearSide(save), isFacing: false }, { placed });
});

export function Replay(props: ReplayProps): VNode {
  return <ReplayScreen {...props} game={chessGame} aspect={1} Board={Board} />;
}
