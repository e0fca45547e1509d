import type { VNode } from 'preact';
import { LEVELS, TERMS } from '../../../logic/games/sudoku/levels';
import { capitalised } from '../../../logic/text/words';
import { Rule, Terms } from '../../table/rule';
import { LEVEL_NOTES } from './set-up';

const KEYS = [
  ['Arrows', 'Choose a cell'],
  ['1 to 9', 'Enter a digit, or a note'],
  ['Delete', 'Erase'],
  ['N, F', 'Notes on or off; fill them in'],
  ['U, R', 'Undo, redo'],
  ['H, V', 'Hint, reveal'],
  ['P', 'Pause'],
];
const EXAMPLE = '27.9.1.54';

export function Rules(): VNode {
  const box = (
    <figure>
      <div
        class="sudoku-box"
        role="img"
        aria-label="A box that has 1, 2, 4, 5, 7 and 9, and still needs 3, 6 and 8"
      >
        {Array.from(EXAMPLE, (digit, place) => (
          <b key={place}>{digit.replace('.', '')}</b>
        ))}
      </div>
    </figure>
  );
  return (
    <div class="rules">
      <Rule title="The aim" beside={box}>
        <p>
          Fill the grid so that every row, every column and every box has each digit from 1 to 9 once. This
          box still needs a 3, a 6 and an 8.
        </p>
        <p>
          Every puzzle has one solution, and can be solved without guessing. The clock keeps running while you
          read this.
        </p>
      </Rule>
      <Rule
        title="Levels and points"
        beside={
          <Terms
            terms={LEVELS.map((level) => [
              <b>
                {capitalised(level)} {TERMS[level].points}
              </b>,
              LEVEL_NOTES[level],
            ])}
          />
        }
      >
        <p>
          A level is the hardest technique that its puzzles need, and earns the points shown. The daily puzzle
          is the same for everyone, and counts once. An imported puzzle earns nothing.
        </p>
      </Rule>
      <Rule
        title="Help"
        beside={
          <Terms
            terms={LEVELS.map((level) => [<b>{capitalised(level)}</b>, `${TERMS[level].reveals} reveals`])}
          />
        }
      >
        <p>Reveal fills and locks a random empty cell. Undo does not give it back.</p>
        <p>
          The coach names a wrong digit first. Otherwise it says where to look, then which technique, then
          why. The last of those costs a tenth of the level’s points, once for each step. It calls row 3,
          column 5 “R3C5”, and a cell “sees” those in its row, column and box. It draws its reasons in blue,
          what they rule out in red, and a digit to place in green.
        </p>
      </Rule>
      <Rule title="Controls" beside={<Terms terms={KEYS.map(([key, use]) => [<kbd>{key}</kbd>, use])} />}>
        <p>
          Tap a cell and then a digit, or turn on Digit first and tap as many cells as you like. The same
          digit again erases it.
        </p>
        <p>
          With Notes on, digits are pencilled in small. A placed digit clears the notes that it rules out, and
          they return if it goes.
        </p>
      </Rule>
    </div>
  );
}
