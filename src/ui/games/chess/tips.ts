import { msg } from '../../../logic/text/message';
import { hasHints, type Tip } from '../../table/guide';

export const TIPS: readonly Tip[] = [
  {
    text: msg('Drag a piece, or tap it and then one of the dots that show where it can go.'),
    about: '.mirror [role=row]:nth-last-child(-n + 2)',
  },
  {
    text: msg('Hint explains a good move, and Undo takes yours back.'),
    about: [msg('Hint'), msg('Undo')],
    isFor: hasHints,
  },
  {
    text: msg('Checkmate the king to win. Afterwards, Review finds your slips.'),
    about: '[data-king]',
  },
];
