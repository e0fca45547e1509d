import type { VNode } from 'preact';
import type { Sudoku } from '../../logic/sudoku/types';
import type { ReplayProps } from '../entry';
import { ReplayScreen, sceneBoard } from '../players/replay-screen';
import { sudokuGame } from './game';

const Board = sceneBoard<Sudoku>(async (view, placed) => {
  const { SudokuScene } = await import('../../scenes/sudoku/scene');
  return new SudokuScene(view, { tapped: () => undefined, placed });
});

export function Replay(props: ReplayProps): VNode {
  return <ReplayScreen {...props} game={sudokuGame} aspect={1} Board={Board} />;
}
