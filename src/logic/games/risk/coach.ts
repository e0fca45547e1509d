import type { Player } from '../../match/players';
import { counted, listed } from '../../text/words';
import { continentsOf, isFront, nameOf } from './board';
import type { Campaign } from './bots/strategist/campaigns';
import { decide, type Decision } from './bots/strategist/decide';
import { guardFor } from './bots/strategist/defence';
import { nextSetValue, tradeStanding } from './cards';
import { tradeNotice } from './covered-hand';
import { troops } from './narration';
import { chanceInWords } from './odds';
import type { Move, MoveOf, View } from './types';

/** The Strategist's move, and why. */
export interface Hint {
  readonly move: Move;
  readonly text: string;
}

/** What the Strategist would do in this player's place. Everyone hears it, so it leaves covered cards out. */
export function hint(view: View, seats: readonly Player[], isHandShown = false): Hint {
  const isCovered = !isHandShown && tradeNotice(view, seats) === 'unknown';
  const seen = isCovered ? { ...view, hand: [] } : view;
  const decision = decide(seen);
  const caveat = isCovered ? ' The coach has not seen your cards: show them for advice on trading.' : '';
  return { move: decision.move, text: explain(seen, seats, decision) + caveat };
}

function explain(view: View, seats: readonly Player[], { move, campaign }: Decision): string {
  const at = (territory: number): string => nameOf(view, territory);
  const aim = campaign && goal(view, seats, campaign);
  switch (move.type) {
    case 'place': {
      const kept =
        tradeStanding(view, view.hand) === 'possible'
          ? 'Keep your set, since sets grow in value, and place'
          : 'Place';
      const where = listed(move.placements.map(({ territory, armies }) => `${armies} on ${at(territory)}`));
      return `${kept} ${where}: ${placing(view, move, campaign, aim)}.`;
    }
    case 'trade':
      return `Trade a set for ${troops(nextSetValue(view))}: ${aim ? `with them you can ${aim}` : 'your hand is too full to keep'}.`;
    case 'attack':
      return `Attack ${at(move.to)} from ${at(move.from)} all out, to ${aim}; your chance in that battle is ${chanceInWords(view.armies[move.from] - 1, view.armies[move.to])}.`;
    case 'end-attacks':
      return view.hasConquered
        ? 'End your attacks: you have earned your card, and more would cost more than they gain.'
        : 'End your attacks: none is likely to gain as much as it costs.';
    case 'defend':
      return 'Roll two dice: on average the attacker then loses more for each army that you lose.';
    case 'occupy':
      return `Move in ${troops(move.armies)}: ${movingIn(view, move, campaign, aim)}.`;
    case 'fortify': {
      const why = isFront(view, move.from)
        ? 'one strong front holds better than two weak ones'
        : 'they have no enemy to fight where they are';
      return `Move ${troops(move.armies)} from ${at(move.from)} to ${at(move.to)}: ${why}.`;
    }
    default:
      return 'End your turn: no move would bring idle armies to a better front.';
  }
}

function placing(
  view: View,
  { placements }: MoveOf<'place'>,
  campaign: Campaign | null,
  aim: string | null,
): string {
  const held = continentsOf(view, view.turn);
  const served = (territory: number): boolean =>
    campaign?.columns.some(({ base }) => base === territory) ?? false;
  const guarded = (territory: number): boolean => view.armies[territory] < guardFor(view, held, territory);
  const places = placements.map(({ territory }) => territory);
  return listed([
    ...(places.some(served) ? [`you can then ${aim}`] : []),
    ...(places.some((place) => !served(place) && guarded(place))
      ? ['the ways into your continents need a guard']
      : []),
    ...(places.some((place) => !served(place) && !guarded(place))
      ? ['one strong front does more than many weak ones']
      : []),
  ]);
}

function movingIn(
  view: View,
  { armies }: MoveOf<'occupy'>,
  campaign: Campaign | null,
  aim: string | null,
): string {
  const { phase } = view;
  if (phase.name !== 'occupy') return 'the territory must be held';
  const staysBehind = 2 * armies < view.armies[phase.from] + view.armies[phase.to];
  const base = campaign?.columns.find((column) => column.base === (staysBehind ? phase.from : phase.to));
  if (staysBehind)
    return `the rest ${base ? `can go on from ${nameOf(view, phase.from)} to ${aim}` : `are of more use in ${nameOf(view, phase.from)}`}`;
  return base
    ? `from there you can ${aim}`
    : `they are of more use in ${nameOf(view, phase.to)} than behind it`;
}

function goal(
  { map, owners, handSizes, hasConquered }: View,
  seats: readonly Player[],
  { purpose }: Campaign,
): string {
  if (purpose.kind === 'raid')
    return hasConquered ? 'gain land and wear a rival down cheaply' : 'earn this turn’s card cheaply';
  if (purpose.kind === 'eliminate') {
    const cards = handSizes[purpose.seat];
    return `eliminate ${seats[purpose.seat].name}${cards > 0 ? ` and take ${counted(cards, 'card')}` : ''}`;
  }
  const { name, bonus } = map.continents[purpose.continent];
  if (purpose.kind === 'take') return `take ${name}, worth ${troops(bonus)} a turn`;
  if (purpose.kind === 'advance') return `work towards ${name}, the best bonus within your reach`;
  const holder = owners[map.territories.findIndex(({ continent }) => continent === purpose.continent)];
  return `break into ${name}, which earns ${seats[holder].name} ${troops(bonus)} a turn`;
}
