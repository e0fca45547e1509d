import { signal, type ReadonlySignal } from '@preact/signals';

/** Whether the screen is taller than it is wide, for a layout that CSS alone cannot switch. */
export const isPortrait = matching('(orientation: portrait)');

/** The same, where it is also too narrow for two columns of cards. */
export const isUprightPhone = matching('(orientation: portrait) and (width < 40em)');

function matching(condition: string): ReadonlySignal<boolean> {
  const query = matchMedia(condition);
  const matches = signal(query.matches);
  query.addEventListener('change', () => (matches.value = query.matches));
  return matches;
}
