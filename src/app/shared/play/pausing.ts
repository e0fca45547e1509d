import { computed } from '@preact/signals';
import type { PlayTypes } from '../../../logic/match/controls';
import { route } from '../../../platform/navigation';
import { localNote, type LocalNote } from '../../../platform/storage/local-notes';
import { noteName, noteUnsavedWrites } from '../../../platform/storage/saves';
import type { GameDescription, StoredAs } from '../description';
import { Controller } from './controller';

/** The note of which game was left paused, so that a reload does not start its clock. */
export function pauseNote({ game, owner }: StoredAs): LocalNote {
  return localNote(`${noteName(game, owner)}-paused`);
}

/** Tells the host when the page is hidden or left. Returns the functions that stop that. */
export function followPage<P extends PlayTypes>(
  controller: Controller<P>,
  { isTimed, pausesWhenHidden }: Pick<GameDescription<P>, 'isTimed' | 'pausesWhenHidden'>,
  stored: StoredAs,
): (() => void)[] {
  const { latest, presenter } = controller;
  const leaving = new AbortController();
  const here = route.peek();
  const hasTime = isTimed?.(latest.peek().view) === true;
  const note = pauseNote(stored);
  let isAway = document.hidden;
  // A pause that comes of leaving or reloading is kept only once the player is back to see it.
  const keepPause = (): void => {
    const { isPaused, id } = latest.peek();
    if (hasTime && !isAway && route.peek() === here) note.write(isPaused && id);
  };
  const tell = (isHidden: boolean): void => {
    isAway = isHidden;
    presenter.skip();
    if (isHidden && pausesWhenHidden) controller.pause(true);
    void controller.command({ type: 'interrupt', by: 'hidden', isOn: isHidden });
    keepPause();
    // The page may be closing, and then the host's write would come too late.
    if (isHidden) noteUnsavedWrites();
  };

  if (hasTime && note.read() === stored.id) controller.pause(true);
  if (isAway) void controller.command({ type: 'interrupt', by: 'hidden', isOn: true });
  document.addEventListener('visibilitychange', () => tell(document.hidden), leaving);
  window.addEventListener('pagehide', () => tell(true), leaving);
  return [
    () => leaving.abort(),
    // A hidden page gets no frames, so its animations would never end.
    latest.subscribe(() => document.hidden && queueMicrotask(() => presenter.skip())),
    computed(() => latest.value.isPaused).subscribe(keepPause),
    route.subscribe((now) => hasTime && now !== here && controller.pause(true)),
  ];
}
