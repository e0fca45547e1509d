import type { VNode } from 'preact';
import type { Sudoku } from '../../logic/sudoku/types';
import { CloseButton } from '../../ui/review/buttons';
import type { ReplayProps } from '../entry';
import type { ReviewProps } from '../game-page';
import { ReplayScreen, sceneBoard } from '../players/replay-screen';
import { sudokuGame } from './game';

const Board = sceneBoard<Sudoku>(async (view, placed) => {
  const { SudokuScene } = await import('../../scenes/sudoku/scene');
  return new SudokuScene(view, { tapped: () => undefined, placed });
});

export function Replay(props: ReplayProps): VNode {
  return <ReplayScreen {...props} game={sudokuGame} aspect={1} Board={Board} />;
}

/** A puzzle's review is its solving, step by step. */
export function ReviewScreen({ save, close }: ReviewProps<Sudoku>): VNode {
  return (
    <ReplayScreen
      record={save}
      seats={save.seats}
      game={sudokuGame}
      aspect={1}
      Board={Board}
      Cards={() => <CloseButton close={close} />}
    />
  );
}
