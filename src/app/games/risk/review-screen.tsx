import { useComputed, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { movesOf } from '../../../logic/match/replay';
import { Chronicle } from '../../../logic/games/risk/chronicle';
import { reportOn, turningPoint } from '../../../logic/games/risk/review';
import { risk } from '../../../logic/games/risk/rules';
import { stillsOf } from '../../../logic/games/risk/stills';
import type { Risk } from '../../../logic/games/risk/types';
import type { TournamentScene } from '../../../scenes/games/risk/tournament-scene';
import { ReviewPanel } from '../../../ui/games/risk/review-panel';
import { Sea } from '../../../ui/games/risk/sea';
import { Table } from '../../../ui/table/table';
import { FollowingStage } from '../../shared/stage/following-stage';
import type { ReviewProps } from '../../shared/game-page';
import { spectatorScene } from './spectator';

export function ReviewScreen({ save }: ReviewProps<Risk>): VNode {
  const stills = useMemo(() => stillsOf(save.start, movesOf(save)), [save]);
  const chronicle = useMemo(() => Chronicle.of(save), [save]);
  const at = useSignal(0);
  const report = useComputed(() =>
    at.value > 0 ? reportOn(save, stills[at.value - 1], stills[at.value]) : null,
  );
  const onStage = useRef<TournamentScene | null>(null);
  const follow = (scene: TournamentScene): void => {
    const taken = report.value?.taken ?? [];
    onStage.current = scene;
    scene.draw(stills[at.value].state);
    scene.mark({ lit: taken, from: taken.at(0) ?? null, to: null, roll: null });
    if (taken.length > 0) scene.reveal(taken);
  };
  const board = (
    <Sea zoom={(magnification) => onStage.current?.zoom(magnification)}>
      <FollowingStage create={() => spectatorScene(stills[0].state)} follow={follow} />
    </Sea>
  );
  return (
    <Table board={board} aspect={1.4}>
      <ReviewPanel
        {...{ save, chronicle }}
        view={risk.view(stills[at.value].state, null)}
        report={report.value}
        decisive={turningPoint(save, stills)}
        at={at.value}
        last={stills.length - 1}
        goTo={(turn) => (at.value = turn)}
      />
    </Table>
  );
}
