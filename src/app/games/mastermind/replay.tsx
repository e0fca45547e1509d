import type { VNode } from 'preact';
import { BREAKER } from '../../../logic/games/mastermind/rules';
import type { Mastermind } from '../../../logic/games/mastermind/types';
import type { ReplayProps } from '../../shared/entry';
import { ReplayScreen, sceneBoard } from '../../shared/review/replay-screen';
import { mastermindGame } from './game';

const Board = sceneBoard<Mastermind>(async (view, placed, { seats }) => {
  const { MastermindScene } = await import('../../../scenes/games/mastermind/scene');
  return new MastermindScene(view, { placed, isBreakerHuman: seats[BREAKER].kind === 'human' });
});

export function Replay(props: ReplayProps): VNode {
  return <ReplayScreen {...props} game={mastermindGame} aspect={0.75} Board={Board} />;
}
