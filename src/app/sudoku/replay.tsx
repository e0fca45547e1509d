import type { VNode } from 'preact';
import { useCallback } from 'preact/hooks';
import type { Sudoku } from '../../logic/sudoku/types';
import type { SudokuScene } from '../../scenes/sudoku/scene';
import type { ReplayProps } from '../entry';
import { ReplayScreen, type BoardProps } from '../players/replay-screen';
import { StageHost } from '../stage-host';
import { sudokuGame } from './game';

export function Replay(props: ReplayProps): VNode {
  return <ReplayScreen {...props} game={sudokuGame} aspect={1} Board={Board} />;
}

function Board({ viewing }: BoardProps<Sudoku>): VNode {
  const create = useCallback(async () => {
    const { SudokuScene } = await import('../../scenes/sudoku/scene');
    const scene: SudokuScene = new SudokuScene(viewing.shown.peek().view, {
      tapped: () => undefined,
      placed: () => viewing.presenter.attach(scene),
    });
    return scene;
  }, [viewing]);
  return <StageHost create={create} />;
}
