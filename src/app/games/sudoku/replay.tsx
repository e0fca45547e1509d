import type { VNode } from 'preact';
import type { Sudoku } from '../../../logic/games/sudoku/types';
import type { ReplayProps } from '../../shared/entry';
import { ReplayScreen, sceneBoard } from '../../shared/review/replay-screen';
import { sudokuGame } from './game';

const Board = sceneBoard<Sudoku>(async (view, placed) => {
  const { SudokuScene } = await import('../../../scenes/games/sudoku/scene');
  return new SudokuScene(view, { tapped: () => undefined, placed });
});

export function Replay(props: ReplayProps): VNode {
  return <ReplayScreen {...props} game={sudokuGame} aspect={1} Board={Board} />;
}
