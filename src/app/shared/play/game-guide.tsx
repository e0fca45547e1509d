import { useSignal, type Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { GameTypes } from '../../../logic/match/rules';
import { localNote, type LocalNote } from '../../../platform/storage/local-notes';
import { owner } from '../../../platform/players/current-player';
import { noteName } from '../../../platform/storage/saves';
import { Guide, type Tip } from '../../../ui/table/guide';
import type { Session } from './session';

const seenNote = (game: string): LocalNote => localNote(`guide-seen:${noteName(game, owner.peek())}`);

/** Whether a game's guide is on show. It is until each player has closed it, or finished a game. */
export function useGuideShown(game: string): Signal<boolean> {
  return useSignal(seenNote(game).read() !== true);
}

interface GameGuideProps<G extends GameTypes> {
  readonly session: Session<G>;
  readonly tips: readonly Tip[];
  readonly isShown: Signal<boolean>;
}

export function GameGuide<G extends GameTypes>({ session, tips, isShown }: GameGuideProps<G>): VNode {
  const { game, log, seats, outcome } = session.shown.value.save;
  const seen = seenNote(game);
  const close = (): void => {
    seen.write(true);
    isShown.value = false;
  };
  // Closing it as the game ends would resize the board, and cut the celebration short.
  useLayoutEffect(() => (outcome ? close : undefined), [outcome]);
  return <Guide tips={tips} hasMoved={log.some(({ seat }) => seats[seat].kind === 'human')} close={close} />;
}
