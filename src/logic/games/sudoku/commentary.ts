import { capitalised, counted } from '../../text/words';
import { isLocked } from './board';
import type { Selection } from './controls';
import { digitsIn, type Cell } from './grid';
import { cellInFull, housesName, setName } from './names';
import type { GameEvent, State, View } from './types';

const SOURCE_NAMES = { new: '', daily: 'Daily · ', imported: 'Imported · ' };

/** A puzzle's level, and where it came from. */
export function titleOf({ level, source }: Pick<View, 'level' | 'source'>): string {
  return SOURCE_NAMES[source] + capitalised(level);
}

/** The game in a few words, for the menu. */
export function caption(state: State): string {
  return `${titleOf(state)} · ${state.outcome ? 'solved' : `${counted(emptyCount(state), 'cell')} to go`}`;
}

/** The mistakes and the help of a finished game. */
export function summary({ mistakes, revealed, asked, explained }: State): string {
  const coach = `${counted(asked, 'hint')}${explained > 0 ? ` (${explained} explained)` : ''}`;
  return `${counted(mistakes, 'mistake')}, ${counted(revealed.length, 'reveal')}, ${coach}`;
}

/** What to do now. */
export function promptOf(view: View, { cell, digit, isNoting, isDigitFirst }: Selection): string {
  const { wrong } = view;
  if (wrong.length > 0)
    return wrong.length === 1
      ? `The ${view.digits[wrong[0]]} in ${cellInFull(wrong[0])} ${view.checking === 'solution' ? 'is wrong' : 'clashes'}.`
      : `${wrong.length} digits ${view.checking === 'solution' ? 'are wrong' : 'clash'}.`;
  if (emptyCount(view) === 0) return 'Every cell is filled, but something is wrong.';
  if (digit === 0) return isDigitFirst ? 'Tap cells to erase them.' : 'Tap a cell to erase it.';
  if (digit !== null)
    return `Tap ${isDigitFirst ? 'cells' : 'a cell'} to ${isNoting ? 'note' : 'enter'} ${digit}.`;
  if (isDigitFirst) return 'Choose a digit, then tap cells.';
  if (cell !== null && isLocked(view, cell)) return 'That digit is fixed. Choose an empty cell.';
  return cell === null ? 'Choose a cell, then a digit.' : `Choose a digit to ${isNoting ? 'note' : 'enter'}.`;
}

/** A cell, for someone who cannot see the board. */
export function cellLabel({ givens, digits, notes, revealed, wrong }: View, cell: Cell): string {
  const kind = givens[cell]
    ? ', given'
    : revealed.includes(cell)
      ? ', revealed'
      : wrong.includes(cell)
        ? ', wrong'
        : '';
  const empty = digitsIn(notes[cell]).length > 0 ? `empty, notes ${setName(notes[cell])}` : 'empty';
  return `${capitalised(cellInFull(cell))}: ${digits[cell] ? digits[cell] + kind : empty}`;
}

/** What happened in a move. */
export function narrate(events: readonly GameEvent[]): string {
  return events.map(sentence).join(' ');
}

function emptyCount({ digits }: Pick<View, 'digits'>): number {
  return digits.filter((digit) => digit === 0).length;
}

function sentence(event: GameEvent): string {
  switch (event.type) {
    case 'entered':
    case 'revealed': {
      const completes = event.completes.length > 0 ? ` That completes ${housesName(event.completes)}.` : '';
      return `${capitalised(event.type)} ${event.digit} in ${cellInFull(event.cell)}.${event.isWrong ? ' That is a mistake.' : completes}`;
    }
    case 'noted':
      return `${event.isOn ? 'Noted' : 'Removed the note'} ${event.digit} in ${cellInFull(event.cell)}.`;
    case 'erased':
      return `Erased ${cellInFull(event.cell)}.`;
    case 'undone':
    case 'redone':
      return `${capitalised(event.type)}: ${event.cells.length === 1 ? cellInFull(event.cells[0]) : counted(event.cells.length, 'cell')}.`;
    case 'rewound':
      return 'Went back to before the first mistake.';
    case 'struck':
      return 'Updated the notes, as the coach showed.';
    case 'filled':
      return 'Filled in the notes.';
    case 'asked':
      return 'Asked the coach.';
    case 'checking':
      return 'Changed how mistakes are marked.';
    case 'solved':
      return 'The puzzle is solved!';
  }
}
