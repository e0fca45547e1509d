import type { Tip } from '../../table/guide';

export const TIPS: readonly Tip[] = [
  {
    text: 'Tap a column to drop a counter. A line across, up or diagonally wins.',
    about: '.mirror [role=row]:last-child > *',
  },
  {
    text: 'With specials on, you have one Blitz to empty a column, and one Time Bomb.',
    about: ['Blitz', 'Time Bomb'],
  },
  { text: 'Stuck? Hint shows a good move, and what each column leads to.', about: ['Hint'] },
];
