import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useCallback } from 'preact/hooks';
import type { Risk } from '../../../logic/games/risk/types';
import type { SpectatorScene } from '../../../scenes/games/risk/spectator-scene';
import { DominationView } from '../../../ui/games/risk/domination-view';
import { MapFrame } from '../../../ui/games/risk/map-frame';
import type { ReplayProps } from '../../shared/entry';
import { ReplayScreen, type BoardProps } from '../../shared/review/replay-screen';
import { StageHost } from '../../shared/stage/stage-host';
import { riskGame } from './game';
import { spectatorScene } from './spectator';

export function Replay(props: ReplayProps): VNode {
  return <ReplayScreen {...props} game={riskGame} aspect={1.5} Board={Board} Cards={Cards} />;
}

function Board({ replay }: BoardProps<Risk>): VNode {
  const scene = useSignal<SpectatorScene | null>(null);
  const create = useCallback(async () => {
    const placed = (): void => replay.presenter.attach(scene.peek());
    return (scene.value = await spectatorScene(replay.shown.peek().view, placed));
  }, [replay, scene]);
  return (
    <MapFrame zoom={(magnification) => scene.peek()?.zoom(magnification)}>
      <StageHost create={create} />
    </MapFrame>
  );
}

function Cards({ replay }: BoardProps<Risk>): VNode {
  return <DominationView frame={replay.shown.value} />;
}
