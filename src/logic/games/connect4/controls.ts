import type { ControlResult, Controls } from '../../match/controls';
import { msg, type Message } from '../../text/message';
import { moveFault, specialFault } from './legality';
import type { Connect4, Move, Special, State } from './types';

/** What the player has lined up but not yet played. */
export interface Selection {
  readonly column: number;
  /** Whether the column is being pointed at, so that the move is previewed on the board. */
  readonly aiming: boolean;
  readonly armed: Special | null;
}

/** What a player wants, whether they said it by pointer, key, button or screen reader. */
export type Intent =
  | { readonly type: 'aim'; readonly column: number | null }
  | { readonly type: 'nudge'; readonly by: number }
  | { readonly type: 'play'; readonly column?: number }
  | { readonly type: 'toggle'; readonly special: Special }
  | { readonly type: 'disarm' };

/** Connect 4's controls. */
export const CONTROLS: Controls<Connect4> = {
  firstSelection: ({ view }) => initialSelection(view),
  respond: ({ view, wait }, selection, intent) => control(view, selection, intent, wait),
  settle: (_, selection) => ({ ...selection, armed: null }),
  isPassive: ({ type }) => type === 'aim' || type === 'nudge',
  lineUp: (_view, _selection, { move }) => selectionOf(move),
};

// The keyboard's top row, carried on past 9 for wide boards.
const COLUMN_KEYS = ['1', '2', '3', '4', '5', '6', '7', '8', '9', '0', '-', '='];

const KEY_INTENTS = new Map<string, Intent>([
  ['arrowleft', { type: 'nudge', by: -1 }],
  ['arrowright', { type: 'nudge', by: 1 }],
  ['home', { type: 'nudge', by: -COLUMN_KEYS.length }],
  ['end', { type: 'nudge', by: COLUMN_KEYS.length }],
  ['enter', { type: 'play' }],
  [' ', { type: 'play' }],
  ['b', { type: 'toggle', special: 'blitz' }],
  ['t', { type: 'toggle', special: 'bomb' }],
  ['escape', { type: 'disarm' }],
]);

/** The selection at the start of a game: over the middle column, nothing armed. */
export function initialSelection(state: State): Selection {
  return { column: Math.floor((state.width - 1) / 2), aiming: false, armed: null };
}

/** The intent behind a key, named as in `KeyboardEvent.key`. */
export function intentOfKey(key: string): Intent | null {
  const column = COLUMN_KEYS.indexOf(key);
  return column >= 0 ? { type: 'play', column } : (KEY_INTENTS.get(key.toLowerCase()) ?? null);
}

/** The selection that has a move ready to be played. */
export function selectionOf({ kind, column }: Move): Selection {
  return { column, aiming: false, armed: kind === 'drop' ? null : kind };
}

/** Turns an intent into a selection or a move. `wait` says why not, when it is someone else's turn. */
export function control(
  state: State,
  selection: Selection,
  intent: Intent,
  wait: Message | null = null,
): ControlResult<Connect4> {
  switch (intent.type) {
    case 'aim':
      return { selection: aimedAt(state, selection, intent.column) };
    case 'nudge':
      return { selection: aimedAt(state, selection, selection.column + intent.by) };
    case 'disarm':
      return { selection: { ...selection, armed: null } };
    case 'toggle': {
      if (selection.armed === intent.special) return { selection: { ...selection, armed: null } };
      const over = state.outcome === null ? null : msg('The game is over.');
      const refusal = over ?? wait ?? specialFault(state, intent.special);
      return refusal ? { selection, refusal } : { selection: { ...selection, armed: intent.special } };
    }
    case 'play': {
      const move = { kind: selection.armed ?? 'drop', column: intent.column ?? selection.column } as const;
      const refusal = wait ?? moveFault(state, move);
      if (refusal) return { selection, refusal };
      return { selection: { ...selection, column: move.column, armed: null }, move };
    }
  }
}

function aimedAt(state: State, selection: Selection, column: number | null): Selection {
  if (column === null) return { ...selection, aiming: false };
  return { ...selection, column: Math.min(Math.max(column, 0), state.width - 1), aiming: true };
}
