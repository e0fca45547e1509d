import type { Tip } from '../../table/guide';

export const TIPS: readonly Tip[] = [
  {
    text: 'Tap a territory of yours to place armies. Pinch or scroll to zoom.',
    about: '.map-mirror [aria-description^="Can"]',
  },
  { text: 'Each turn you reinforce, attack and fortify. This bar says what to do.', about: '.action-bar' },
  {
    text: 'Whole continents earn more armies. Hint explains a good move, but halves your points.',
    about: ['Hint'],
  },
];
