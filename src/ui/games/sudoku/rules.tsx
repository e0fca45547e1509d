import type { VNode } from 'preact';
import { LEVEL_NAMES, LEVELS, TERMS } from '../../../logic/games/sudoku/levels';
import { msg, verbatim } from '../../../logic/text/message';
import { t } from '../../../platform/language';
import { Rule, Terms } from '../../table/rule';
import { LEVEL_NOTES } from './set-up';

const KEYS = [
  [msg('Arrows', undefined, 'keys'), msg('Choose a cell')],
  [msg('1 to 9', undefined, 'keys'), msg('Enter a digit, or a note')],
  [msg('Delete', undefined, 'keys'), msg('Erase')],
  [verbatim('N, F'), msg('Notes on or off; fill them in')],
  [verbatim('U, R'), msg('Undo, redo')],
  [verbatim('H, V'), msg('Hint, reveal')],
  [verbatim('P'), msg('Pause')],
];
const EXAMPLE = '27.9.1.54';

export function Rules(): VNode {
  const box = (
    <figure>
      <div
        class="sudoku-box"
        role="img"
        aria-label={t('A box that has 1, 2, 4, 5, 7 and 9, and still needs 3, 6 and 8')}
      >
        {Array.from(EXAMPLE, (digit, place) => (
          <b key={place}>{digit.replace('.', '')}</b>
        ))}
      </div>
    </figure>
  );
  return (
    <div class="rules">
      <Rule title={t('The aim')} beside={box}>
        <p>
          {t(
            'Fill the grid so that every row, every column and every box has each digit from 1 to 9 once. This box still needs a 3, a 6 and an 8.',
          )}
        </p>
        <p>
          {t(
            'Every puzzle has one solution, and can be solved without guessing. The clock keeps running while you read this.',
          )}
        </p>
      </Rule>
      <Rule
        title={t('Levels and points')}
        beside={
          <Terms
            terms={LEVELS.map((level) => [
              <b>
                {t(LEVEL_NAMES[level])} {TERMS[level].points}
              </b>,
              t(LEVEL_NOTES[level]),
            ])}
          />
        }
      >
        <p>
          {t(
            'A level is the hardest technique that its puzzles need, and earns the points shown. The daily puzzle is the same for everyone, and counts once. An imported puzzle earns nothing.',
          )}
        </p>
      </Rule>
      <Rule
        title={t('Help')}
        beside={
          <Terms
            terms={LEVELS.map((level) => [
              <b>{t(LEVEL_NAMES[level])}</b>,
              t('{count, plural, one {# reveal} other {# reveals}}', { count: TERMS[level].reveals }),
            ])}
          />
        }
      >
        <p>{t('Reveal fills and locks a random empty cell. Undo does not give it back.')}</p>
        <p>
          {t(
            'The coach names a wrong digit first. Otherwise it says where to look, then which technique, then why. The last of those costs a tenth of the level’s points, once for each step. It calls row 3, column 5 “R3C5”, and a cell “sees” those in its row, column and box. It draws its reasons in blue, what they rule out in red, and a digit to place in green.',
          )}
        </p>
      </Rule>
      <Rule
        title={t('Controls')}
        beside={<Terms terms={KEYS.map(([key, use]) => [<kbd>{t(key)}</kbd>, t(use)])} />}
      >
        <p>
          {t(
            'Tap a cell and then a digit, or turn on Digit first and tap as many cells as you like. The same digit again erases it.',
          )}
        </p>
        <p>
          {t(
            'With Notes on, digits are pencilled in small. A placed digit clears the notes that it rules out, and they return if it goes.',
          )}
        </p>
      </Rule>
    </div>
  );
}
