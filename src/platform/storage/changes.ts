import { signal } from '@preact/signals';
import { CHANGES } from './storage';

/** Rises whenever what a page shows of the store may be out of date. */
export const storeChanges = signal(0);

/** Has every page read the store again. */
export function readAgain(): void {
  storeChanges.value += 1;
}

export function watchChanges(): void {
  new BroadcastChannel(CHANGES).addEventListener('message', readAgain);
  // A tab that the browser had frozen has heard nothing.
  document.addEventListener('visibilitychange', () => !document.hidden && readAgain());
}
