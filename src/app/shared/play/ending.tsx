import type { VNode } from 'preact';
import type { GameTypes } from '../../../logic/match/rules';
import { EndButtons } from '../../../ui/cards/ending';
import type { Lobby } from '../lobby/lobby';
import { Recorded } from './recorded';
import type { Session } from './session';

interface EndingProps<G extends GameTypes> {
  readonly session: Session<G>;
  readonly lobby: Lobby<G>;
  readonly rematch: () => void;
  /** What a rematch is called, in a game with no opponent. */
  readonly again?: string;
}

/** What a finished game earned, and where to go from it. */
export function Ending<G extends GameTypes>({ session, lobby, ...own }: EndingProps<G>): VNode {
  return (
    <>
      <Recorded session={session} />
      <EndButtons {...own} review={() => lobby.review(session.save)} newGame={() => void lobby.setUp()} />
    </>
  );
}
