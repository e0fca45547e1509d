import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useCallback } from 'preact/hooks';
import type { Risk } from '../../logic/risk/types';
import type { TournamentScene } from '../../scenes/risk/tournament-scene';
import { DominationView } from '../../ui/risk/domination-view';
import { Sea } from '../../ui/risk/sea';
import type { ReplayProps } from '../entry';
import { ReplayScreen, type BoardProps } from '../players/replay-screen';
import { StageHost } from '../stage-host';
import { riskGame } from './game';
import { spectatorScene } from './spectator';

export function Replay(props: ReplayProps): VNode {
  return <ReplayScreen {...props} game={riskGame} aspect={1.5} Board={Board} Cards={Cards} />;
}

function Board({ viewing }: BoardProps<Risk>): VNode {
  const scene = useSignal<TournamentScene | null>(null);
  const create = useCallback(async () => {
    const placed = (): void => viewing.presenter.attach(scene.peek());
    return (scene.value = await spectatorScene(viewing.shown.peek().view, placed));
  }, [viewing, scene]);
  return (
    <Sea zoom={(magnification) => scene.peek()?.zoom(magnification)}>
      <StageHost create={create} />
    </Sea>
  );
}

function Cards({ viewing }: BoardProps<Risk>): VNode {
  return <DominationView frame={viewing.shown.value} />;
}
