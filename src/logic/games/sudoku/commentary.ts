import { listOf, msg, sentences, type Message } from '../../text/message';
import { isLocked } from './board';
import type { Selection } from './controls';
import type { Cell } from './grid';
import { LEVEL_NAMES } from './levels';
import { cellInFull, digitList, housesName, rowAndColumn } from './names';
import type { GameEvent, State, View } from './types';

/** A puzzle's level, and where it came from. */
export function titleOf({ level, source }: Pick<View, 'level' | 'source'>): Message {
  if (source === 'new') return LEVEL_NAMES[level];
  return msg('{source, select, daily {Daily · {level}} other {Imported · {level}}}', {
    source,
    level: LEVEL_NAMES[level],
  });
}

/** The game in a few words, for the menu. */
export function caption(state: State): Message {
  const title = titleOf(state);
  return state.outcome
    ? msg('{title} · solved', { title })
    : msg('{title} · {count, plural, one {# cell} other {# cells}} to go', {
        title,
        count: emptyCount(state),
      });
}

/** A number of mistakes in words. */
export function mistakesText(count: number): Message {
  return msg('{count, plural, one {# mistake} other {# mistakes}}', { count });
}

/** The mistakes and the help of a finished game, from how many there were of each. */
export function summary({
  mistakes,
  reveals,
  hints,
  explained,
}: Readonly<Record<'mistakes' | 'reveals' | 'hints' | 'explained', number>>): Message {
  const revealed = msg('{count, plural, one {# reveal} other {# reveals}}', { count: reveals });
  const asked =
    explained > 0
      ? msg('{asked, plural, one {# hint} other {# hints}} ({explained} explained)', {
          asked: hints,
          explained,
        })
      : msg('{count, plural, one {# hint} other {# hints}}', { count: hints });
  return listOf([mistakesText(mistakes), revealed, asked], 'commas');
}

/** What to do now. */
export function promptOf(view: View, { cell, digit, isNoting, isDigitFirst }: Selection): Message {
  if (view.wrong.length > 0) return mistakePrompt(view);
  if (emptyCount(view) === 0) return msg('Every cell is filled, but something is wrong.');
  if (digit === 0) return isDigitFirst ? msg('Tap cells to erase them.') : msg('Tap a cell to erase it.');
  if (digit !== null && isDigitFirst)
    return isNoting
      ? msg('Tap cells to note {digit}.', { digit })
      : msg('Tap cells to enter {digit}.', { digit });
  if (digit !== null)
    return isNoting
      ? msg('Tap a cell to note {digit}.', { digit })
      : msg('Tap a cell to enter {digit}.', { digit });
  if (isDigitFirst) return msg('Choose a digit, then tap cells.');
  if (cell === null) return msg('Choose a cell, then a digit.');
  if (isLocked(view, cell)) return msg('That digit is fixed. Choose an empty cell.');
  return isNoting ? msg('Choose a digit to note.') : msg('Choose a digit to enter.');
}

/** A cell, for someone who cannot see the board. */
export function cellLabel({ givens, digits, notes, revealed, wrong }: View, cell: Cell): Message {
  const { row, column } = rowAndColumn(cell);
  const digit = digits[cell];
  if (digit === 0)
    return notes[cell] === 0
      ? msg('Row {row}, column {column}: empty', { row, column })
      : msg('Row {row}, column {column}: empty, notes {notes}', {
          row,
          column,
          notes: digitList(notes[cell]),
        });
  if (givens[cell]) return msg('Row {row}, column {column}: {digit}, given', { row, column, digit });
  if (revealed.includes(cell))
    return msg('Row {row}, column {column}: {digit}, revealed', { row, column, digit });
  return wrong.includes(cell)
    ? msg('Row {row}, column {column}: {digit}, wrong', { row, column, digit })
    : msg('Row {row}, column {column}: {digit}', { row, column, digit });
}

/** What happened in a move. */
export function narrate(events: readonly GameEvent[]): Message {
  return sentences(...events.map(eventText));
}

function emptyCount({ digits }: Pick<View, 'digits'>): number {
  return digits.filter((digit) => digit === 0).length;
}

function mistakePrompt({ wrong, digits, checking }: View): Message {
  const values = { count: wrong.length, digit: digits[wrong[0]], cell: cellInFull(wrong[0]) };
  return checking === 'solution'
    ? msg('{count, plural, =1 {The {digit} in {cell} is wrong.} other {# digits are wrong.}}', values)
    : msg('{count, plural, =1 {The {digit} in {cell} clashes.} other {# digits clash.}}', values);
}

function eventText(event: GameEvent): Message {
  switch (event.type) {
    case 'entered':
    case 'revealed': {
      const values = { digit: event.digit, cell: cellInFull(event.cell) };
      return sentences(
        event.type === 'entered'
          ? msg('Entered {digit} in {cell}.', values)
          : msg('Revealed {digit} in {cell}.', values),
        event.isWrong
          ? msg('That is a mistake.')
          : event.completes.length > 0 &&
              msg('That completes {houses}.', { houses: housesName(event.completes) }),
      );
    }
    case 'noted': {
      const values = { digit: event.digit, cell: cellInFull(event.cell) };
      return event.isOn
        ? msg('Noted {digit} in {cell}.', values)
        : msg('Removed the note {digit} in {cell}.', values);
    }
    case 'erased':
      return msg('Erased {cell}.', { cell: cellInFull(event.cell) });
    case 'undone':
    case 'redone': {
      const values = { count: event.cells.length, cell: cellInFull(event.cells.at(0) ?? 0) };
      return event.type === 'undone'
        ? msg('{count, plural, =1 {Undone: {cell}.} other {Undone: # cells.}}', values)
        : msg('{count, plural, =1 {Redone: {cell}.} other {Redone: # cells.}}', values);
    }
    case 'rewound':
      return msg('Went back to before the first mistake.');
    case 'struck':
      return msg('Updated the notes, as the coach showed.');
    case 'filled':
      return msg('Filled in the notes.');
    case 'asked':
      return msg('Asked the coach.');
    case 'checking':
      return msg('Changed how mistakes are marked.');
    case 'solved':
      return msg('The puzzle is solved!');
  }
}
