import type { VNode } from 'preact';
import type { ChessGame } from '../../../logic/games/chess/types';
import type { ReplayProps } from '../../shared/entry';
import { ReplayScreen, sceneBoard } from '../../shared/review/replay-screen';
import { nearSide } from './board';
import { chessGame } from './game';

const Board = sceneBoard<ChessGame>(async (view, placed, save) => {
  const { ChessScene } = await import('../../../scenes/games/chess/scene');
  return new ChessScene(view, { bottom: nearSide(save), isFacing: false }, { placed });
});

export function Replay(props: ReplayProps): VNode {
  return <ReplayScreen {...props} game={chessGame} aspect={1} Board={Board} />;
}
