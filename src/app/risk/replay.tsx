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
import { landOf } from './land';
import { COMPUTER_HASTE } from './pace';

export function Replay(props: ReplayProps): VNode {
  return <ReplayScreen {...props} game={riskGame} aspect={1.5} Board={Board} Cards={Cards} />;
}

function Board({ viewing }: BoardProps<Risk>): VNode {
  const scene = useSignal<TournamentScene | null>(null);
  const create = useCallback(async () => {
    const { view } = viewing.shown.peek();
    const [{ TournamentScene }, land] = await Promise.all([
      import('../../scenes/risk/tournament-scene'),
      landOf(view.map),
    ]);
    const listener = {
      placed: (): void => viewing.presenter.attach(scene.peek()),
      haste: (): number => COMPUTER_HASTE,
    };
    return (scene.value = new TournamentScene(view, land, listener));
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
