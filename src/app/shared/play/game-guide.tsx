import { useSignal, type Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Frame } from '../../../logic/host/protocol';
import { owner } from '../../../platform/players/current-player';
import { localNote, type LocalNote } from '../../../platform/storage/local-notes';
import { noteName } from '../../../platform/storage/saves';
import { Guide, type Tip } from '../../../ui/table/guide';

const seenNote = (game: string): LocalNote => localNote(`guide-seen:${noteName(game, owner.peek())}`);

/** Whether a game's guide is on show. It is until each player has closed it, or finished a game. */
export function useGuideShown(game: string): Signal<boolean> {
  return useSignal(seenNote(game).read() !== true);
}

interface GameGuideProps {
  readonly game: string;
  readonly frame: Frame;
  readonly tips: readonly Tip[];
  readonly isShown: Signal<boolean>;
}

export function GameGuide({ game, frame, tips, isShown }: GameGuideProps): VNode {
  const { outcome, hasMoved } = frame;
  const seen = seenNote(game);
  const close = (): void => {
    seen.write(true);
    isShown.value = false;
  };
  // Closing it as the game ends would resize the board, and cut the celebration short.
  useLayoutEffect(() => (outcome ? close : undefined), [outcome !== null]);
  return (
    <Guide tips={tips.filter(({ isFor }) => isFor?.(frame) ?? true)} hasMoved={hasMoved} close={close} />
  );
}
