import { canRedo, canUndo, type Change } from '../match/match';
import type { GameTypes, Rules, Seat, Step } from '../match/rules';
import { originOf, type Save } from '../match/save';
import type { Frame } from './protocol';
import { mySoleSeat, seatedAt, viewerOf } from './seats';

/** What the host knows besides the save. */
export type TableState = Pick<
  Frame,
  'offer' | 'declined' | 'isOnline' | 'allowsHints' | 'isPaused' | 'played' | 'turnTime' | 'botFault'
>;

/** Why a frame is sent, and the steps that led to it. */
export type FrameChange<G extends GameTypes> = Pick<Change<G>, 'steps'> & Pick<Frame, 'cause'>;

// More moves than a save has room for.
const MOVES_PER_UNDO = 2 ** 24;

/** A number that rises with every change of position. Being derived, it is the same after a restart. */
export function revisionOf({ help, log }: Save): number {
  return help.undos * MOVES_PER_UNDO + log.length;
}

/** What a screen that holds some seats is told of a change. Nothing else passes from a save to a screen. */
export function frameFor<G extends GameTypes>(
  rules: Rules<G>,
  { cause, save, steps }: FrameChange<G> & Pick<Change<G>, 'save'>,
  held: readonly Seat[],
  table: TableState,
): Frame<G> {
  const { id, startedAt, series, help, outcome, snapshot, log } = save;
  const seats = seatedAt(save.seats, held);
  const toAct = rules.toAct(snapshot);
  const viewer = viewerOf({ seats, toAct });
  // People who share a screen all see its animations, so they are told only what an onlooker is, unless they take turns to look.
  const witness = rules.hidesBoard?.(snapshot) ? viewer : mySoleSeat(seats);
  const hasChangedHands =
    rules.hidesBoard?.(snapshot) &&
    steps.some(({ before }) => viewerOf({ seats, toAct: rules.toAct(before) }) !== viewer);
  const needsHistory = rules.keepsHistory && (cause === 'opened' || cause === 'undone' || hasChangedHands);
  return {
    cause,
    revision: revisionOf(save),
    id,
    origin: originOf(save),
    startedAt,
    series,
    help,
    seats,
    toAct,
    outcome,
    view: rules.view(snapshot, viewer),
    events: steps.flatMap((step) => eventsSeen(rules, step.before, step, hasChangedHands ? null : witness)),
    history: needsHistory ? historyOf(rules, save, witness) : null,
    canUndo: canUndo(save, held) && !(table.isOnline && outcome),
    canRedo: canRedo(save) && !table.isOnline,
    hasMoved: log.some(({ seat }) => seats[seat].isMine),
    record: outcome === null ? null : save,
    offer: table.offer,
    declined: table.declined,
    isOnline: table.isOnline,
    allowsHints: table.allowsHints,
    isPaused: table.isPaused,
    played: table.played,
    turnTime: table.turnTime,
    botFault: table.botFault,
  };
}

/** Every event that a seat has seen. A log that no longer replays costs only the rest of its history. */
export function historyOf<G extends GameTypes>(
  rules: Rules<G>,
  { start, log }: Pick<Save<G>, 'start' | 'log'>,
  seat: Seat | null,
): G['event'][] {
  const events = [...eventsSeen(rules, start, { state: start, events: [] }, seat)];
  let state = start;
  for (const { move } of log) {
    const step = rules.apply(state, move);
    if (!step.ok) break;
    events.push(...eventsSeen(rules, state, step.value, seat));
    ({ state } = step.value);
  }
  return events;
}

function eventsSeen<G extends GameTypes>(
  rules: Rules<G>,
  before: G['state'],
  step: Step<G>,
  seat: Seat | null,
): readonly G['event'][] {
  return rules.viewEvents?.(before, step, seat) ?? step.events;
}
