import type { VNode } from 'preact';
import { answerTo } from '../../../logic/games/mastermind/codes';
import { POINTS } from '../../../logic/games/mastermind/score';
import { OVER_A_HUMAN } from '../../../logic/players/points';
import { Rule, Terms } from '../../table/rule';
import { Keys, Pegs } from './pegs';

const SECRET = '4715';
const KEYS = [
  ['0 to 9', 'Place a peg'],
  ['Enter', 'Check the row'],
  ['Backspace, U', 'Remove a peg'],
  ['Arrows', 'Choose a hole; Enter on an earlier row copies it'],
  ['C, L', 'Copy the last row; hold a peg'],
  ['X, H', 'Cross out; hint'],
];

export function Rules(): VNode {
  const examples = [
    [<Pegs code={SECRET} />, 'The secret'],
    ...['0123', '4175', '5555'].map((guess) => [
      <Pegs code={guess} />,
      <Keys {...answerTo(guess, SECRET)} />,
    ]),
  ];
  const points = [
    [POINTS.solved, 'for breaking the code'],
    [POINTS.aTryLeft, 'more for each try left'],
    [OVER_A_HUMAN, 'for a secret that a friend cannot break'],
  ];
  return (
    <div class="rules">
      <Rule title="The aim" beside={<Terms terms={examples} />}>
        <p>
          Find the secret row of pegs before your tries run out. A guess may repeat a colour, even when the
          secret cannot.
        </p>
        <p>
          Each guess gets a black dot for each peg that is well placed, and a white one for each that is in
          the secret but in another hole. A peg of the secret answers only once, and the order of the dots
          means nothing.
        </p>
      </Rule>
      <Rule title="Points" beside={<Terms terms={points.map(([count, what]) => [<b>{count}</b>, what])} />}>
        <p>
          A hint halves the points, and practice earns none. The daily code is the same for everyone, and only
          your first go at it counts.
        </p>
      </Rule>
      <Rule title="Controls" beside={<Terms terms={KEYS.map(([key, use]) => [<kbd>{key}</kbd>, use])} />}>
        <p>
          Tap or drag pegs into the lit row, and tap one to take it out. Tap an earlier row to copy it, or
          drag one peg from it.
        </p>
        <p>
          Hold keeps a peg for the next row. Cross out is for your own notes, and stops nothing. The Game menu
          turns off the warning about guesses that cannot be right.
        </p>
      </Rule>
    </div>
  );
}
