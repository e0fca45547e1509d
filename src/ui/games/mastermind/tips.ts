import { BREAKER } from '../../../logic/games/mastermind/rules';
import type { Frame } from '../../../logic/host/protocol';
import { msg } from '../../../logic/text/message';
import type { Tip } from '../../table/guide';

const isBreakerHere = ({ isOnline, seats }: Frame): boolean => !isOnline || seats[BREAKER].isMine;

export const TIPS: readonly Tip[] = [
  {
    text: msg('Tap pegs to fill the lit row, and then check it against the secret.'),
    about: '.tray-peg, .answer-form',
    isFor: isBreakerHere,
  },
  {
    text: msg('A black ● means a right peg in the right hole, and a white ○ one in the wrong hole.'),
    // The first guess's answer. The secret is the mirror's first row.
    about: '.mirror [role=row]:nth-child(2) > :last-child',
  },
  {
    text: msg('Hold keeps a peg for the next row. Cross out is for your notes.'),
    about: [msg('Hold'), msg('Cross out')],
    isFor: isBreakerHere,
  },
];
