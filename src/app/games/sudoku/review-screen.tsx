import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { viewOf } from '../../../logic/games/sudoku/board';
import { placingsOf, type Appraisal } from '../../../logic/games/sudoku/review';
import type { Sudoku } from '../../../logic/games/sudoku/types';
import type { SudokuScene } from '../../../scenes/games/sudoku/scene';
import { ReviewPanel } from '../../../ui/games/sudoku/review-panel';
import { Table } from '../../../ui/table/table';
import { FollowingStage } from '../../shared/stage/following-stage';
import type { ReviewProps } from '../../shared/game-page';
import { useStudy } from '../../shared/review/study';
import { worker } from './puzzle-maker';

export function ReviewScreen({ save }: ReviewProps<Sudoku>): VNode {
  const placings = useMemo(() => placingsOf(save), [save]);
  const at = useSignal(0);
  const study = useStudy(() => {
    let previous: Appraisal | null = null;
    return {
      order: [...placings.keys()],
      examine: async (place) =>
        (previous = await worker.ask((remote) => remote.appraise(placings[place], previous))),
      // Each answer comes at once, and the worker may be making the next puzzle.
      cancel: () => undefined,
    };
  });
  const create = async (): Promise<SudokuScene> => {
    const { SudokuScene } = await import('../../../scenes/games/sudoku/scene');
    return new SudokuScene(viewOf(save.start), null);
  };
  const follow = (scene: SudokuScene): void => {
    const [placing, appraisal] =
      at.value > 0 ? [placings[at.value - 1], study.findings.value[at.value - 1]] : [];
    scene.draw(placing?.view ?? viewOf(save.start));
    scene.mark({
      selection: { cell: placing?.cell ?? null, digit: null, isNoting: false },
      lesson: { houses: appraisal?.houses ?? [], slip: null, proof: null },
      isHidden: false,
    });
  };
  return (
    <Table board={<FollowingStage create={create} follow={follow} />} aspect={1}>
      <ReviewPanel {...{ placings, study }} at={at.value} goTo={(count) => (at.value = count)} />
    </Table>
  );
}
