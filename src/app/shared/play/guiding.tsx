import { signal, type Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { GameTypes } from '../../../logic/match/rules';
import { localNote, type LocalNote } from '../../../platform/storage/local-notes';
import { owner } from '../../../platform/players/roster';
import { noteName } from '../../../platform/storage/saves';
import { Guide, type Tip } from '../../../ui/table/guide';
import type { Session } from './session';

/** Whether a game's guide is on show. It is until each player has closed it, or finished a game. */
export class Guiding {
  readonly isShown: Signal<boolean>;
  private readonly seen: LocalNote;

  constructor(game: string) {
    this.seen = localNote(`guide-seen:${noteName(game, owner.peek())}`);
    this.isShown = signal(this.seen.read() !== true);
  }

  show(): void {
    this.isShown.value = true;
  }

  close(): void {
    this.seen.write(true);
    this.isShown.value = false;
  }
}

interface GameGuideProps<G extends GameTypes> {
  readonly session: Session<G>;
  readonly tips: readonly Tip[];
  readonly guiding: Guiding;
}

export function GameGuide<G extends GameTypes>({ session, tips, guiding }: GameGuideProps<G>): VNode {
  const { log, seats, outcome } = session.shown.value.save;
  // Closing it as the game ends would resize the board, and cut the celebration short.
  useLayoutEffect(() => (outcome ? () => guiding.close() : undefined), [outcome, guiding]);
  return (
    <Guide
      tips={tips}
      hasMoved={log.some(({ seat }) => seats[seat].kind === 'human')}
      close={() => guiding.close()}
    />
  );
}
