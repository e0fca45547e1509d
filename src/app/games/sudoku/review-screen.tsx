import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { viewOf } from '../../../logic/games/sudoku/board';
import { placingsOf, type Appraisal } from '../../../logic/games/sudoku/review';
import type { Sudoku } from '../../../logic/games/sudoku/types';
import type { SudokuScene } from '../../../scenes/games/sudoku/scene';
import { ReviewPanel } from '../../../ui/games/sudoku/review-panel';
import { Table } from '../../../ui/table/table';
import type { ReviewProps } from '../../shared/description';
import { useAnalysis } from '../../shared/review/analysis';
import { useScene } from '../../shared/stage/use-scene';
import { worker } from './puzzle-maker';
import { loadScene } from './scene';

export function ReviewScreen({ save }: ReviewProps<Sudoku>): VNode {
  const placings = useMemo(() => placingsOf(save), [save]);
  const at = useSignal(0);
  const analysis = useAnalysis(() => {
    let previous: Appraisal | null = null;
    return {
      order: [...placings.keys()],
      examine: async (place) =>
        (previous = await worker.ask((remote) => remote.appraise(placings[place], previous))),
      // Each answer comes at once, and the worker may be making the next puzzle.
      cancel: () => undefined,
    };
  });
  const follow = (scene: SudokuScene): void => {
    const [placing, appraisal] =
      at.value > 0 ? [placings[at.value - 1], analysis.findings.value[at.value - 1]] : [];
    scene.draw(placing?.view ?? viewOf(save.start));
    scene.mark({
      selection: { cell: placing?.cell ?? null, digit: null, isNoting: false },
      lesson: { houses: appraisal?.houses ?? [], slip: null, proof: null },
      isHidden: false,
    });
  };
  const { stage } = useScene(() => loadScene(viewOf(save.start), {}), follow);
  return (
    <Table board={stage} aspect={1}>
      <ReviewPanel {...{ placings, analysis }} at={at.value} goTo={(count) => (at.value = count)} />
    </Table>
  );
}
