import { mySoleSeat } from '../../host/seats';
import type { ControlResult, Controls } from '../../match/controls';
import { msg } from '../../text/message';
import { armiesToPlace, canAttackFrom, targetsOf, territoriesOf } from './board';
import { moveFault, sourceFault } from './legality';
import { territoryName } from './map/names';
import type { Territory } from './map/types';
import { awaitsViewer, canFortifyFrom, linedUp, NO_SELECTION, settled, type Selection } from './selection';
import { placeTheRest } from './spread-armies';
import type { Move, Risk, View } from './types';

/** What a player wants of the map. A tap with no territory is on the sea. */
export type Intent =
  { readonly type: 'tap'; readonly territory: Territory | null } | { readonly type: 'place-the-rest' };

/** Risk's controls. */
export const CONTROLS: Controls<Risk> = {
  firstSelection: ({ view }) => settled(view, NO_SELECTION),
  respond({ view }, selection, intent) {
    if (intent.type === 'place-the-rest') {
      const isDeploying = awaitsViewer(view) && view.phase.name === 'deploy';
      return isDeploying ? { selection, move: placeTheRest(view) } : { selection };
    }
    if (awaitsViewer(view)) return tap(view, selection, intent.territory);
    return { selection: { ...selection, inspected: view.outcome ? null : intent.territory } };
  },
  settle: ({ view }, selection) => ({
    ...settled(view, selection),
    ...(awaitsViewer(view) && { inspected: null }),
  }),
  // The start-up is a great many quick turns, and the only person at the screen need not wait for the others.
  mayWait: ({ view, seats }, intent) =>
    view.phase.name === 'deploy' &&
    intent.type === 'tap' &&
    intent.territory !== null &&
    view.owners[intent.territory] === mySoleSeat(seats),
  lineUp: (_, selection, { move }) => linedUp(selection, move),
};

/** What a tap on a territory does, while the game is waiting for the viewer. Null is a tap on the sea. */
export function tap(view: View, selection: Selection, territory: Territory | null): ControlResult<Risk> {
  const { phase } = view;
  if ('from' in phase)
    return territory === null ? { selection } : checked(view, selection, { type: 'end-attacks' });
  if (territory === null || territory === selection.from)
    return { selection: { ...selection, from: null, to: null } };
  if (phase.name === 'claim') return checked(view, selection, { type: 'claim', territory });
  if (phase.name === 'capital') return checked(view, selection, { type: 'capital', territory });
  if (phase.name === 'attack') return aim(view, selection, territory);
  if (phase.name === 'fortify') return route(view, selection, territory);
  const armies =
    phase.name === 'deploy'
      ? 1
      : Math.min(selection.batch === 'all' ? Infinity : selection.batch, armiesToPlace(view));
  return checked(view, selection, { type: 'place', placements: [{ territory, armies }] });
}

function checked(view: View, selection: Selection, move: Move): ControlResult<Risk> {
  const refusal = moveFault(view, view.hand, move);
  return refusal === null ? { selection, move } : { selection, refusal };
}

function aim(view: View, selection: Selection, territory: Territory): ControlResult<Risk> {
  const { owners, armies, turn } = view;
  if (owners[territory] === turn) {
    const inland = canAttackFrom(view, territory)
      ? null
      : msg('{territory} has no enemy to attack.', { territory: territoryName(view.map, territory) });
    const refusal = sourceFault(view, territory) ?? inland;
    return refusal === null
      ? { selection: { ...selection, from: territory, to: null } }
      : { selection, refusal };
  }
  // A target that the chosen territory cannot reach is attacked from the strongest one that can.
  const from = territoriesOf(view, turn)
    .filter((source) => armies[source] > 1 && targetsOf(view, source).includes(territory))
    .toSorted((a, b) => Number(b === selection.from) - Number(a === selection.from) || armies[b] - armies[a])
    .at(0);
  if (from !== undefined) return { selection: { ...selection, from, to: territory } };
  if (selection.from !== null)
    return checked(view, selection, { type: 'attack', from: selection.from, to: territory, force: 1 });
  return {
    selection,
    refusal: msg('You have no armies to spare that can reach {territory}.', {
      territory: territoryName(view.map, territory),
    }),
  };
}

function route(view: View, selection: Selection, territory: Territory): ControlResult<Risk> {
  const { from } = selection;
  if (from === null) {
    const stranded = canFortifyFrom(view, territory)
      ? null
      : msg('{territory} leads to no territory of yours.', { territory: territoryName(view.map, territory) });
    const refusal = sourceFault(view, territory) ?? stranded;
    return refusal === null ? { selection: { ...selection, from: territory } } : { selection, refusal };
  }
  const refusal = moveFault(view, view.hand, { type: 'fortify', from, to: territory, armies: 1 });
  return refusal === null
    ? { selection: { ...selection, to: territory, count: null } }
    : { selection, refusal };
}
