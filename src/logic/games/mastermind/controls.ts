import type { Frame } from '../../host/protocol';
import { isMyTurn } from '../../host/seats';
import type { ControlResult, Controls } from '../../match/controls';
import { listOf, msg, type Message } from '../../text/message';
import { codeFault, fits } from './codes';
import type { Code, Mastermind, View } from './types';

/** The row that is being made, and the player's notes. */
export interface Draft {
  /** A colour for each hole, or null. */
  readonly pegs: readonly (number | null)[];
  /** The hole that the next peg goes in. */
  readonly cursor: number;
  /** The hole of the peg that has just filled the row, which Remove and Hold then mean rather than the cursor's. */
  readonly latest?: number;
  /** The holes whose pegs stay for the next row. */
  readonly held: readonly number[];
  readonly crossed: readonly number[];
  /** What a tap does: place and remove pegs, hold them, or cross colours out. */
  readonly tool: 'place' | 'hold' | 'cross';
  /** True from a hint until the player next changes the row or its tools. */
  readonly isHintNew?: boolean;
}

/** What a player wants, whether they said it by pointer, key, button or screen reader. */
export type Intent =
  | { readonly type: 'colour'; readonly colour: number }
  | { readonly type: 'hole' | 'aim'; readonly hole: number }
  /** A drag. `from` is the hole that the peg left, if any, and a null `to` is off the row. */
  | {
      readonly type: 'drag';
      readonly colour: number;
      readonly from: number | null;
      readonly to: number | null;
    }
  | { readonly type: 'copy'; readonly row: number }
  | { readonly type: 'fill'; readonly code: Code }
  | { readonly type: 'tool'; readonly tool: Draft['tool'] }
  | { readonly type: 'erase' | 'hold' | 'submit' };

/** Mastermind's controls. */
export const CONTROLS: Controls<Mastermind> = {
  firstSelection: ({ view }) => emptyDraft(view),
  respond(situation, draft, intent) {
    // With every peg held, the second half of a double tap on Check would cost a try.
    if (!isMakingRow(situation) || (situation.isDoubleTap && intent.type === 'submit'))
      return { selection: draft };
    return control(situation.view, intent.type === 'aim' ? draft : { ...draft, isHintNew: false }, intent);
  },
  settle: (_, draft) => draft,
  isPassive: ({ type }) => type === 'aim',
  lineUp(view, draft, { guess }, isAgain) {
    // A row that the player has begun is theirs until they ask again.
    const fills = isAgain || draft.pegs.every((peg) => peg === null);
    return {
      ...(fills ? control(view, draft, { type: 'fill', code: guess }).selection : draft),
      isHintNew: true,
    };
  },
};

/** Whether someone at this screen is putting pegs in a row, for a guess or for the secret. */
export function isMakingRow(frame: Pick<Frame<Mastermind>, 'view' | 'seats' | 'toAct'>): boolean {
  return isMyTurn(frame) && frame.view.phase !== 'answer';
}

/** An empty row with no notes. */
export function emptyDraft({ pegs }: Pick<View, 'pegs'>): Draft {
  return { pegs: Array<null>(pegs).fill(null), cursor: 0, held: [], crossed: [], tool: 'place' };
}

/** The draft's code, once every hole is filled. */
export function codeOf({ pegs }: Draft): Code | null {
  return pegs.includes(null) ? null : pegs.join('');
}

/** Why a finished draft cannot be the secret, naming the rows that it contradicts; null if it can. */
export function warning(view: View, draft: Draft): Message | null {
  const code = codeOf(draft);
  if (code === null || view.phase !== 'guess') return null;
  const rounds = view.rows.flatMap((row, place) => (fits(code, row) ? [] : place + 1));
  if (rounds.length === 0) return null;
  return msg(
    'This cannot be the secret: it contradicts {count, plural, one {row {rows}} other {rows {rows}}}.',
    { count: rounds.length, rows: listOf(rounds) },
  );
}

/** Turns an intent into a draft or a move. */
export function control(view: View, draft: Draft, intent: Intent): ControlResult<Mastermind> {
  switch (intent.type) {
    case 'colour':
      return choose(view, draft, intent.colour);
    case 'aim':
      return {
        selection: { ...draft, cursor: Math.min(Math.max(intent.hole, 0), view.pegs - 1), latest: undefined },
      };
    case 'hole':
      return draft.tool === 'hold' ? hold(draft, intent.hole) : { selection: emptied(draft, intent.hole) };
    case 'hold':
      return hold(draft, lastFilled(draft));
    case 'erase':
      return { selection: emptied(draft, lastFilled(draft, draft.held)) };
    case 'drag':
      return { selection: dragged(draft, intent) };
    case 'copy': {
      const row = intent.row < 0 ? undefined : view.rows.at(intent.row);
      if (row === undefined) return { selection: draft, refusal: msg('There is no earlier row to copy.') };
      return {
        selection: withPegs(
          draft,
          draft.pegs.map((peg, hole) => (draft.held.includes(hole) ? peg : Number(row.guess[hole]))),
        ),
      };
    }
    case 'fill':
      return {
        selection: {
          ...withPegs({ ...draft, cursor: 0, tool: 'place' }, Array.from(intent.code, Number)),
          latest: view.pegs - 1,
        },
      };
    case 'tool':
      return { selection: { ...draft, tool: draft.tool === intent.tool ? 'place' : intent.tool } };
    case 'submit':
      return submit(view, draft);
  }
}

function choose(view: View, draft: Draft, colour: number): ControlResult<Mastermind> {
  if (colour >= view.colours)
    return { selection: draft, refusal: codeFault(view, String(colour)) ?? undefined };
  if (draft.tool === 'cross') return { selection: { ...draft, crossed: toggled(draft.crossed, colour) } };
  const next = withPegs({ ...draft, tool: 'place' }, draft.pegs.with(draft.cursor, colour));
  // In a full row the cursor still moves on, so that a new row can be typed over it.
  const free = onwardFrom(next, 1).find((hole) => !next.held.includes(hole));
  return {
    selection: codeOf(next) === null ? next : { ...next, cursor: free ?? next.cursor, latest: draft.cursor },
  };
}

function hold(draft: Draft, hole: number): ControlResult<Mastermind> {
  if (draft.pegs[hole] === null)
    return { selection: draft, refusal: msg('Put a peg in the hole before you hold it.') };
  return { selection: { ...draft, held: toggled(draft.held, hole) } };
}

function dragged(draft: Draft, { colour, from, to }: Extract<Intent, { type: 'drag' }>): Draft {
  if (to === null) return from === null ? draft : emptied(draft, from);
  const swapped = from === null ? draft.pegs : draft.pegs.with(from, draft.pegs[to]);
  return withPegs({ ...draft, cursor: to }, swapped.with(to, colour));
}

function submit(view: View, draft: Draft): ControlResult<Mastermind> {
  const code = codeOf(draft);
  const missing = draft.pegs.filter((peg) => peg === null).length;
  if (code === null)
    return {
      selection: draft,
      refusal: msg('The row needs {missing, plural, one {# more peg} other {# more pegs}}.', { missing }),
    };
  if (view.phase === 'set') return { selection: emptyDraft(view), move: { type: 'set', code } };
  const kept = draft.pegs.map((peg, hole) => (draft.held.includes(hole) ? peg : null));
  return { selection: withPegs({ ...draft, cursor: 0, tool: 'place' }, kept), move: { type: 'guess', code } };
}

/** A hole whose peg has changed is let go, and the cursor moves on to the next empty one. */
function withPegs(draft: Draft, pegs: Draft['pegs']): Draft {
  const cursor = onwardFrom(draft, 0).find((hole) => pegs[hole] === null) ?? draft.cursor;
  return {
    ...draft,
    pegs,
    cursor,
    latest: undefined,
    held: draft.held.filter((hole) => pegs[hole] === draft.pegs[hole]),
  };
}

/** Every hole, going round from so many past the cursor. */
function onwardFrom({ pegs, cursor }: Draft, skip: number): number[] {
  return pegs.map((_, step) => (cursor + skip + step) % pegs.length);
}

function emptied(draft: Draft, hole: number): Draft {
  return withPegs({ ...draft, cursor: hole }, draft.pegs.with(hole, null));
}

/** The filled hole at the cursor, or else the nearest one back from it. */
function lastFilled({ pegs, cursor: aimed, latest }: Draft, skipped: readonly number[] = []): number {
  const cursor = latest ?? aimed;
  const backward = [...pegs.keys()].map((step) => (cursor - step + pegs.length) % pegs.length);
  return backward.find((hole) => pegs[hole] !== null && !skipped.includes(hole)) ?? cursor;
}

function toggled(items: readonly number[], item: number): number[] {
  return items.includes(item) ? items.filter((other) => other !== item) : [...items, item];
}
