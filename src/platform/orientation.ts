import { signal } from '@preact/signals';

const query = matchMedia('(orientation: portrait)');

/** Whether the screen is taller than it is wide, for a layout that CSS alone cannot switch. */
export const isPortrait = signal(query.matches);

query.addEventListener('change', () => (isPortrait.value = query.matches));
