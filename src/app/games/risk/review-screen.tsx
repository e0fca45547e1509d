import { useComputed, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { EventLog } from '../../../logic/games/risk/event-log';
import { reportOn, turningPoint } from '../../../logic/games/risk/review';
import { risk } from '../../../logic/games/risk/rules';
import { TurnReplay } from '../../../logic/games/risk/turn-replay';
import type { Risk } from '../../../logic/games/risk/types';
import type { SpectatorScene } from '../../../scenes/games/risk/spectator-scene';
import { ReviewPanel } from '../../../ui/games/risk/review-panel';
import { MapFrame } from '../../../ui/games/risk/map-frame';
import { Table } from '../../../ui/table/table';
import { FollowingStage } from '../../shared/stage/following-stage';
import type { ReviewProps } from '../../shared/game-page';
import { spectatorScene } from './spectator';

export function ReviewScreen({ save }: ReviewProps<Risk>): VNode {
  const { turns } = useMemo(() => new TurnReplay(save), [save]);
  const eventLog = useMemo(() => EventLog.of(save), [save]);
  const at = useSignal(0);
  const report = useComputed(() =>
    at.value > 0 ? reportOn(save, turns[at.value - 1], turns[at.value]) : null,
  );
  const onStage = useRef<SpectatorScene | null>(null);
  const follow = (scene: SpectatorScene): void => {
    const taken = report.value?.taken ?? [];
    onStage.current = scene;
    scene.draw(turns[at.value].state);
    scene.mark({ lit: taken, from: taken.at(0) ?? null, to: null, roll: null });
    if (taken.length > 0) scene.reveal(taken);
  };
  const board = (
    <MapFrame zoom={(magnification) => onStage.current?.zoom(magnification)}>
      <FollowingStage create={() => spectatorScene(turns[0].state)} follow={follow} />
    </MapFrame>
  );
  return (
    <Table board={board} aspect={1.4}>
      <ReviewPanel
        {...{ save, eventLog }}
        view={risk.view(turns[at.value].state, null)}
        report={report.value}
        decisive={turningPoint(save, turns)}
        at={at.value}
        last={turns.length - 1}
        goTo={(turn) => (at.value = turn)}
      />
    </Table>
  );
}
