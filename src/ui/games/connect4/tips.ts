import { SPECIAL_NAMES } from '../../../logic/games/connect4/legality';
import { msg } from '../../../logic/text/message';
import { hasHints, type Tip } from '../../table/guide';

export const TIPS: readonly Tip[] = [
  {
    text: msg('Tap a column to drop a counter. A line across, up or diagonally wins.'),
    about: '.mirror [role=row]:last-child > *',
  },
  {
    text: msg('With specials on, you have one Blitz to empty a column, and one Time Bomb.'),
    about: Object.values(SPECIAL_NAMES),
  },
  {
    text: msg('Stuck? Hint shows a good move, and what each column leads to.'),
    about: [msg('Hint')],
    isFor: hasHints,
  },
];
