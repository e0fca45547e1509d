import type { Controls } from '../../match/controls';
import { msg, type Message } from '../../text/message';
import { isLocked } from './board';
import type { Cell } from './grid';
import type { Move, Sudoku, View } from './types';

/** The chosen cell and digit, and how a tap uses them. */
export interface Selection {
  readonly cell: Cell | null;
  /** The digit that a tap on a cell enters, with 0 for the eraser. Without Digit first, it is used once. */
  readonly digit: number | null;
  readonly isNoting: boolean;
  readonly isDigitFirst: boolean;
}

/** Something that the player wants. `pad` is a press of the pad, and `key` a digit that is typed. */
export type Intent =
  | { readonly type: 'tap' | 'aim'; readonly cell: Cell }
  | { readonly type: 'pad' | 'key'; readonly digit: number }
  | { readonly type: 'nudge'; readonly across: number; readonly down: number }
  | { readonly type: 'notes' | 'digit-first' | 'clear' };

/** What an intent leads to. */
export interface ControlResult {
  readonly selection: Selection;
  readonly move?: Move & { readonly type: 'enter' | 'note' };
  readonly refusal?: Message;
}

/** Nothing chosen. */
export const NO_SELECTION: Selection = { cell: null, digit: null, isNoting: false, isDigitFirst: false };

/** Sudoku's controls. */
export const CONTROLS: Controls<Sudoku> = {
  firstSelection: () => NO_SELECTION,
  respond: ({ view }, selection, intent) => (view.outcome ? { selection } : control(view, selection, intent)),
  settle: (_, selection) => selection,
  isPassive: ({ type }) => type === 'aim',
};

const ARROWS = new Map([
  ['ArrowLeft', [-1, 0]],
  ['ArrowRight', [1, 0]],
  ['ArrowUp', [0, -1]],
  ['ArrowDown', [0, 1]],
]);
const SWITCHES = new Map<string, Intent>([
  ['n', { type: 'notes' }],
  ['d', { type: 'digit-first' }],
  ['escape', { type: 'clear' }],
]);

/** Turns an intent into a selection, and perhaps a move. */
export function control(
  view: Pick<View, 'digits' | 'givens' | 'revealed'>,
  selection: Selection,
  intent: Intent,
): ControlResult {
  const { cell, digit, isNoting, isDigitFirst } = selection;
  const write = (where: Cell, what: number, mayErase: boolean): ControlResult['move'] => ({
    type: isNoting && what !== 0 ? 'note' : 'enter',
    cell: where,
    digit: mayErase && !isNoting && view.digits[where] === what ? 0 : what,
  });
  switch (intent.type) {
    case 'aim':
      return { selection: { ...selection, cell: intent.cell } };
    case 'tap': {
      const chosen = { ...afterUse(selection), cell: intent.cell };
      if (digit === null) return { selection: chosen };
      // A given cannot be written on, so tapping it picks up its digit.
      if (isLocked(view, intent.cell))
        return { selection: { ...chosen, digit: chosen.digit && view.digits[intent.cell] } };
      return { selection: chosen, move: write(intent.cell, digit, true) };
    }
    case 'pad':
      if (isDigitFirst || cell === null)
        return {
          selection: {
            ...selection,
            digit: digit === intent.digit ? null : intent.digit,
          },
        };
      return { selection: afterUse(selection), move: write(cell, intent.digit, true) };
    case 'key':
      if (cell === null) return { selection, refusal: msg('Choose a cell first, with the arrows or a tap.') };
      return {
        selection: afterUse(selection),
        move:
          view.digits[cell] === intent.digit && !isNoting && intent.digit !== 0
            ? undefined
            : write(cell, intent.digit, false),
      };
    case 'nudge': {
      const [row, column] =
        cell === null ? [0, 0] : [Math.floor(cell / 9) + intent.down, (cell % 9) + intent.across];
      return { selection: { ...selection, cell: 9 * ((row + 9) % 9) + ((column + 9) % 9) } };
    }
    case 'notes':
      return { selection: { ...selection, isNoting: !isNoting } };
    case 'digit-first':
      return { selection: { ...selection, isDigitFirst: !isDigitFirst, digit: null } };
    case 'clear':
      return { selection: { ...selection, cell: null, digit: null } };
  }
}

/** Deselects the digit once a cell has been chosen, unless Digit first keeps it. */
export function afterUse(selection: Selection): Selection {
  return selection.isDigitFirst ? selection : { ...selection, digit: null };
}

/** What a key means. `code` is its place on the keyboard, which serves where digits need Shift or Num Lock is off. */
export function intentOfKey(key: string, code: string): Intent | null {
  const digit = /^\d$/.exec(key)?.[0] ?? /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];
  if (digit !== undefined) return { type: 'key', digit: Number(digit) };
  if (['Backspace', 'Delete', '.'].includes(key)) return { type: 'key', digit: 0 };
  const arrow = ARROWS.get(key);
  return arrow
    ? { type: 'nudge', across: arrow[0], down: arrow[1] }
    : (SWITCHES.get(key.toLowerCase()) ?? null);
}
