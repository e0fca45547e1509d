import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Mastermind } from '../../../logic/games/mastermind/types';
import { isPortrait } from '../../../platform/orientation';
import type { MastermindScene } from '../../../scenes/games/mastermind/scene';
import { ReviewPanel } from '../../../ui/games/mastermind/review-panel';
import { Table } from '../../../ui/table/table';
import { FollowingStage } from '../../shared/stage/following-stage';
import type { ReviewProps } from '../../shared/game-page';
import { useStudy } from '../../shared/review/study';
import { openWorker } from './open-worker';

export function ReviewScreen({ save: { snapshot } }: ReviewProps<Mastermind>): VNode {
  const at = useSignal(0);
  const study = useStudy(() => {
    const worker = openWorker();
    return {
      order: [...snapshot.rows.keys()],
      examine: (row) => worker.ask((remote) => remote.appraise(snapshot, row)),
      cancel: () => worker.close(),
    };
  });
  const create = async (): Promise<MastermindScene> => {
    const { MastermindScene } = await import('../../../scenes/games/mastermind/scene');
    return new MastermindScene({ ...snapshot, tries: Math.max(snapshot.rows.length, 1) });
  };
  const board = <FollowingStage create={create} follow={(scene) => scene.pointAt(at.value)} />;
  return (
    <Table board={board} aspect={isPortrait.value ? 1.4 : 0.75}>
      <ReviewPanel rows={snapshot.rows} study={study} at={at.value} goTo={(row) => (at.value = row)} />
    </Table>
  );
}
