import { msg } from '../../../logic/text/message';
import type { Tip } from '../../table/guide';

export const TIPS: readonly Tip[] = [
  {
    text: msg('Tap an empty cell, then a digit. Each row, column and box needs 1 to 9.'),
    about: '.mirror [role=row]:first-child',
  },
  { text: msg('Not sure yet? Turn on Notes to pencil digits in.'), about: [msg('Notes')] },
  { text: msg('Hint shows where to look, then how, and then why.'), about: [msg('Hint')] },
];
