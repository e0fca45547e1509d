import type { Seat, Step } from '../../match/rules';
import { HIDDEN, humansPlaying, isPlaying } from './board';
import { viewOf } from './copies';
import { holdingsOf, progressEvents } from './event-log';
import { graphOf } from './map/graph';
import type { GameEvent, Phase, Risk, Route, State, View } from './types';

/** What a seat may know. In fog that is its own land and the neighbours. */
export function viewThroughFog(state: State, seat: Seat | null): View {
  const view = viewOf(state, seat);
  const sight = sightOf(state, seat);
  if (sight === null) return view;
  return {
    ...view,
    owners: state.owners.map((owner, territory) => (sight[territory] ? owner : HIDDEN)),
    armies: state.armies.map((count, territory) => (sight[territory] ? count : 0)),
    hasLand: state.roles.map((_, some) => state.owners.includes(some)),
    lastChange: 0,
    ...(seat !== state.turn && {
      phase: withoutDetail(state.phase),
      lastBattle: null,
      hasConquered: false,
      hasCardBonus: false,
    }),
  };
}

/** What a seat is told of a move. */
export function eventsThroughFog(
  before: State,
  { state, events }: Step<Risk>,
  seat: Seat | null,
): GameEvent[] {
  const sight = sightOf(before, seat);
  const progress = progressEvents(before, state);
  if (sight === null) return [...events, ...progress];
  return [
    ...events.flatMap((event) => (event.seat === seat ? event : glimpse(event, sight))),
    ...progress.map((event) =>
      event.type === 'round-counted'
        ? { ...event, holdings: holdingsOf(viewThroughFog(state, seat)) }
        : event,
    ),
  ];
}

/** For each territory, whether a seat sees it; null if nothing is hidden. Once no person plays, onlookers see all. */
function sightOf(state: State, seat: Seat | null): boolean[] | null {
  const { house, phase, outcome, owners, map } = state;
  if (!house.fog || outcome !== null || phase.name === 'claim') return null;
  if ((seat === null || !isPlaying(state, seat)) && humansPlaying(state).length === 0) return null;
  const { exits, entrances } = graphOf(map);
  const sight = owners.map((owner) => owner === seat);
  for (let territory = 0; territory < owners.length; territory++) {
    if (owners[territory] !== seat) continue;
    for (const other of exits[territory]) sight[other] = true;
    for (const other of entrances[territory]) sight[other] = true;
  }
  return sight;
}

function withoutDetail(phase: Phase): Phase {
  if (phase.name === 'reinforce') return { name: 'reinforce', armies: 0, seized: false };
  if (phase.name === 'fortify') return { name: 'fortify' };
  return 'from' in phase ? { name: 'attack' } : phase;
}

/** As much of someone else's event as can be seen. */
function glimpse(event: GameEvent, sight: readonly boolean[]): GameEvent | never[] {
  const isSeen = ({ from, to }: Route): boolean => sight[from] && sight[to];
  switch (event.type) {
    case 'turn-began':
      return { ...event, income: null, isHidden: true };
    case 'placed':
    case 'doubled': {
      const placements = event.placements.filter(({ territory }) => sight[territory]);
      return placements.length > 0 ? { ...event, placements } : [];
    }
    case 'traded':
      return event.bonusAt === null || sight[event.bonusAt] ? event : { ...event, bonusAt: null };
    case 'conquered':
      if (isSeen(event)) return event;
      return sight[event.to] ? { type: 'emerged', seat: event.seat, territory: event.to } : [];
    case 'overran': {
      const routes = event.routes.filter(isSeen);
      return routes.length > 0 ? { ...event, routes } : [];
    }
    case 'attacks-ended':
      return { ...event, forced: false };
    default:
      return 'from' in event && !isSeen(event) ? [] : event;
  }
}
