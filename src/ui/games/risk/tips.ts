import { msg } from '../../../logic/text/message';
import { hasHints, type Tip } from '../../table/guide';

export const TIPS: readonly Tip[] = [
  {
    text: msg('Tap a territory of yours to place armies. Pinch or scroll to zoom.'),
    about: '.map-mirror [data-lit]',
  },
  {
    text: msg('Each turn you reinforce, attack and fortify. This bar says what to do.'),
    about: '.action-bar',
  },
  {
    text: msg('Whole continents earn more armies. Hint explains a good move, but halves your points.'),
    about: [msg('Hint')],
    isFor: hasHints,
  },
];
