import { useSignal, useSignalEffect } from '@preact/signals';
import type { VNode } from 'preact';
import { useCallback } from 'preact/hooks';
import type { Mastermind } from '../../logic/mastermind/types';
import { isPortrait } from '../../platform/orientation';
import type { MastermindScene } from '../../scenes/mastermind/scene';
import { ReviewPanel } from '../../ui/mastermind/review-panel';
import { Table } from '../../ui/table';
import type { ReviewProps } from '../game-page';
import { StageHost } from '../stage-host';
import { useStudy } from '../study';
import { solverLine } from './solver-line';

export function ReviewScreen({ save: { snapshot }, close }: ReviewProps<Mastermind>): VNode {
  const at = useSignal(0);
  const scene = useSignal<MastermindScene | null>(null);
  const study = useStudy(() => {
    const worker = solverLine();
    return {
      order: [...snapshot.rows.keys()],
      examine: (row) => worker.ask((breaker) => breaker.appraise(snapshot, row)),
      cancel: () => worker.close(),
    };
  });
  const createScene = useCallback(async () => {
    const { MastermindScene } = await import('../../scenes/mastermind/scene');
    return (scene.value = new MastermindScene({ ...snapshot, tries: Math.max(snapshot.rows.length, 1) }));
  }, [scene, snapshot]);
  useSignalEffect(() => scene.value?.pointAt(at.value));
  return (
    <Table board={<StageHost create={createScene} />} aspect={isPortrait.value ? 1.4 : 0.75}>
      <ReviewPanel
        rows={snapshot.rows}
        study={study}
        at={at.value}
        goTo={(row) => (at.value = row)}
        close={close}
      />
    </Table>
  );
}
