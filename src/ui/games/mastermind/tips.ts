import type { Tip } from '../../table/guide';

export const TIPS: readonly Tip[] = [
  {
    text: 'Tap pegs to fill the lit row, and then check it against the secret.',
    about: '.tray-peg, .answer-form',
  },
  {
    text: 'A black ● means a right peg in the right hole, and a white ○ one in the wrong hole.',
    about: '.mirror [aria-label^="Row 1, answer"]',
  },
  { text: 'Hold keeps a peg for the next row. Cross out is for your notes.', about: ['Hold', 'Cross out'] },
];
