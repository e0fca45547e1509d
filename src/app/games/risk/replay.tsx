import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useCallback } from 'preact/hooks';
import type { Risk } from '../../../logic/games/risk/types';
import type { TournamentScene } from '../../../scenes/games/risk/tournament-scene';
import { DominationView } from '../../../ui/games/risk/domination-view';
import { Sea } from '../../../ui/games/risk/sea';
import type { ReplayProps } from '../../shared/entry';
import { ReplayScreen, type BoardProps } from '../../shared/review/replay-screen';
import { StageHost } from '../../shared/stage/stage-host';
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
