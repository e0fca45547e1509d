import type { Seat } from '../../match/rules';
import { actorOf, canAttackFrom, fortifiable, mostMovable, targetsOf, territoriesOf } from './board';
import { FULL_HAND } from './cards';
import { MOST_DICE } from './dice';
import { garrisonRange } from './legality';
import type { Territory } from './map/types';
import type { Move, Position, View } from './types';

/** What the player has lined up but not yet played. */
export interface Selection {
  /** The turn and phase that the rest belongs to. */
  readonly moment: string;
  readonly from: Territory | null;
  readonly to: Territory | null;
  /** The human who chose `batch` and `dice`. */
  readonly chooser: Seat | null;
  /** How many armies one tap places. */
  readonly batch: number | 'all';
  readonly dice: 1 | 2 | 3;
  /** How many armies to move; null for as many as possible. */
  readonly count: number | null;
  /** Whether a player who shares the screen has uncovered their cards. */
  readonly isHandShown: boolean;
  /** The territory last tapped while there was nothing to do with it. */
  readonly inspected: Territory | null;
}

/** The selection at the start of a game. */
export const NO_SELECTION: Selection = {
  moment: '',
  from: null,
  to: null,
  chooser: null,
  batch: 1,
  dice: 3,
  count: null,
  isHandShown: false,
  inspected: null,
};

/** Whether the game is waiting for the seat whose view this is, which is always one of this screen's. */
export function awaitsViewer(view: View): boolean {
  return view.seat !== null && actorOf(view) === view.seat;
}

/** What is left of a selection now that the game has moved on. After a conquest it follows the armies. */
export function settled(position: View, selection: Selection): Selection {
  const { phase, round, turn, owners } = position;
  const moment = `${round} ${turn} ${phase.name}${phase.name === 'fortify' ? (phase.moves ?? '') : ''}`;
  const fresh =
    moment === selection.moment
      ? selection
      : { ...passedOn(position, selection), moment, count: null, isHandShown: false };
  const cleared = { ...fresh, from: null, to: null };
  if ('from' in phase && (awaitsViewer(position) || position.seat === turn))
    return { ...fresh, from: phase.from, to: phase.to };
  if (!awaitsViewer(position)) return cleared;
  if (phase.name === 'fortify') return fresh === selection ? fresh : cleared;
  const { from, to } = fresh;
  const wasAttacking =
    fresh === selection ||
    selection.moment === `${round} ${turn} occupy` ||
    selection.moment === `${round} ${turn} defend`;
  if (phase.name !== 'attack' || from === null || !wasAttacking) return cleared;
  const stillArmed = (territory: Territory): boolean =>
    owners[territory] === turn && canAttackFrom(position, territory);
  if (to !== null && owners[to] === turn) return { ...cleared, from: [to, from].find(stillArmed) ?? null };
  return stillArmed(from) ? fresh : cleared;
}

/** The territories that it makes sense to tap next. */
export function choices(position: View, { from }: Selection): Territory[] {
  if (!awaitsViewer(position)) return [];
  const owned = territoriesOf(position, position.turn);
  switch (position.phase.name) {
    case 'claim':
      return [...position.armies.keys()].filter((territory) => position.armies[territory] === 0);
    case 'capital':
      return owned;
    case 'deploy':
    case 'reinforce':
      return position.hand.length < FULL_HAND ? owned : [];
    case 'attack':
      return from === null
        ? owned.filter((source) => canAttackFrom(position, source))
        : targetsOf(position, from);
    case 'fortify':
      return from === null
        ? owned.filter((source) => canFortifyFrom(position, source))
        : fortifiable(position, from);
    default:
      return [];
  }
}

/** The most dice that the selected attack may roll. */
export function mostDice({ armies }: Position, from: Territory): 1 | 2 | 3 {
  return ([MOST_DICE.attack, 2] as const).find((dice) => dice < armies[from]) ?? 1;
}

/** The selected attack, as one roll or all out; null until both territories are chosen. */
export function selectedAttack(
  position: Position,
  { from, to, dice }: Selection,
  allOut: boolean,
): Move | null {
  if (from === null || to === null) return null;
  const force = ([3, 2, 1] as const).find((some) => some <= Math.min(dice, mostDice(position, from))) ?? 1;
  return { type: 'attack', from, to, force: allOut ? 'all-out' : force };
}

/** The move-in or fortification that is lined up, with the range of its armies; null if there is none. */
export function selectedMarch(
  position: Position,
  { from, to, count }: Selection,
): { move: Move; armies: number; min: number; max: number } | null {
  const { phase } = position;
  if (from === null || to === null || (phase.name !== 'occupy' && phase.name !== 'fortify')) return null;
  const { min, max } =
    phase.name === 'occupy'
      ? garrisonRange(position, phase)
      : { min: 1, max: mostMovable(position, from, to) };
  const armies = Math.min(Math.max(count ?? max, min), max);
  return {
    move: phase.name === 'occupy' ? { type: 'occupy', armies } : { type: 'fortify', from, to, armies },
    armies,
    min,
    max,
  };
}

/** The selection that has a hinted move ready to be played. */
export function linedUp(selection: Selection, move: Move): Selection {
  const count = 'armies' in move ? move.armies : null;
  if ('from' in move) return { ...selection, from: move.from, to: move.to, count };
  return move.type === 'occupy' ? { ...selection, count } : selection;
}

// One human's liking for a single die, or for placing everything at once, must not surprise the next.
function passedOn({ seat, turn }: View, selection: Selection): Selection {
  if (seat !== turn) return selection;
  return { ...((selection.chooser ?? turn) === turn ? selection : NO_SELECTION), chooser: turn };
}

/** Whether a territory has armies to spare, and a neighbour of the same owner. */
export function canFortifyFrom(position: Position, from: Territory): boolean {
  const { map, owners, armies } = position;
  return armies[from] > 1 && map.territories[from].neighbours.some((to) => owners[to] === owners[from]);
}
