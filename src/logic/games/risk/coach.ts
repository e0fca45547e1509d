import type { SeatedPlayer } from '../../host/protocol';
import { playerName } from '../../match/players';
import { listOf, msg, sentences, type Message, type Values } from '../../text/message';
import { continentsOf, isFront } from './board';
import type { Campaign } from './bots/strategist/campaigns';
import { decide, type Decision } from './bots/strategist/decide';
import { guardFor } from './bots/strategist/defence';
import { nextSetValue, tradeStanding } from './cards';
import { tradeNotice } from './covered-hand';
import { continentName, territoryName } from './map/names';
import type { Territory } from './map/types';
import { placementInWords } from './narration';
import { chanceInWords } from './odds';
import type { Move, MoveOf, Route, View } from './types';

/** The Strategist's move, and why. */
export interface Hint {
  readonly move: Move;
  readonly text: Message;
}

/** What the Strategist would do in this player's place. Everyone hears it, so it leaves covered cards out. */
export function hint(view: View, seats: readonly SeatedPlayer[], isHandShown = false): Hint {
  const isCovered = !isHandShown && tradeNotice(view, seats) === 'unknown';
  const seen = isCovered ? { ...view, hand: [] } : view;
  const decision = decide(seen);
  const caveat = isCovered && msg('The coach has not seen your cards: show them for advice on trading.');
  return { move: decision.move, text: sentences(explain(seen, seats, decision), caveat) };
}

function explain(view: View, seats: readonly SeatedPlayer[], { move, campaign }: Decision): Message {
  const goal = campaign && goalOf(view, seats, campaign);
  switch (move.type) {
    case 'place':
      return placing(view, move, campaign, goal);
    case 'trade':
      return trading(nextSetValue(view), goal);
    case 'attack':
      return attacking(view, move, goal);
    case 'end-attacks':
      return view.hasConquered
        ? msg('End your attacks: you have earned your card, and more would cost more than they gain.')
        : msg('End your attacks: none is likely to gain as much as it costs.');
    case 'defend':
      return msg('Roll two dice: on average the attacker then loses more for each army that you lose.');
    case 'occupy':
      return movingIn(view, move, campaign, goal);
    case 'fortify':
      return fortifying(view, move);
    default:
      return msg('End your turn: no move would bring idle armies to a better front.');
  }
}

/** A campaign's purpose, as the `goal` that the sentences below select on and the values that they need for it. */
function goalOf(
  { map, owners, handSizes, hasConquered }: View,
  seats: readonly SeatedPlayer[],
  { purpose }: Campaign,
): Values {
  if (purpose.kind === 'raid') return { goal: hasConquered ? 'land' : 'card' };
  if (purpose.kind === 'eliminate')
    return { goal: purpose.kind, rival: playerName(seats[purpose.seat]), cards: handSizes[purpose.seat] };
  const holder = owners[map.territories.findIndex(({ continent }) => continent === purpose.continent)];
  return {
    goal: purpose.kind,
    continent: continentName(map, purpose.continent),
    bonus: map.continents[purpose.continent].bonus,
    rival: playerName(seats[holder]),
  };
}

function placing(
  view: View,
  { placements }: MoveOf<'place'>,
  campaign: Campaign | null,
  goal: Values | null,
): Message {
  const held = continentsOf(view, view.turn);
  const spare = placements.filter(({ territory }) => !isBase(campaign, territory));
  const guards = spare.filter(({ territory }) => view.armies[territory] < guardFor(view, held, territory));
  const spareUse = guards.length === 0 ? 'front' : guards.length === spare.length ? 'guard' : 'both';
  const values = {
    set: tradeStanding(view, view.hand) === 'possible' ? 'keep' : 'none',
    placements: listOf(placements.map((placement) => placementInWords(view, placement))),
    reason: spare.length === 0 ? 'none' : spareUse,
  };
  if (spare.length === placements.length)
    return msg(
      `{set, select, keep {Keep your set, since sets grow in value, and place} other {Place}} {placements}: {reason, select,
      guard {the ways into your continents need a guard}
      front {one strong front does more than many weak ones}
      other {the ways into your continents need a guard and one strong front does more than many weak ones}}.`,
      values,
    );
  return msg(
    `{set, select, keep {Keep your set, since sets grow in value, and place} other {Place}} {placements}: you can then {goal, select,
      card {earn this turn’s card cheaply}
      land {gain land and wear a rival down cheaply}
      eliminate {eliminate {rival}{cards, plural, =0 {} one { and take # card} other { and take # cards}}}
      take {take {continent}, worth {bonus, plural, one {# army} other {# armies}} a turn}
      advance {work towards {continent}, the best bonus within your reach}
      other {break into {continent}, which earns {rival} {bonus, plural, one {# army} other {# armies}} a turn}}{reason, select,
      guard { and the ways into your continents need a guard}
      front { and one strong front does more than many weak ones}
      both {, the ways into your continents need a guard and one strong front does more than many weak ones}
      other {}}.`,
    { ...values, ...goal },
  );
}

function trading(armies: number, goal: Values | null): Message {
  if (goal === null)
    return msg(
      'Trade a set for {armies, plural, one {# army} other {# armies}}: your hand is too full to keep.',
      { armies },
    );
  return msg(
    `Trade a set for {armies, plural, one {# army} other {# armies}}: with them you can {goal, select,
      card {earn this turn’s card cheaply}
      land {gain land and wear a rival down cheaply}
      eliminate {eliminate {rival}{cards, plural, =0 {} one { and take # card} other { and take # cards}}}
      take {take {continent}, worth {bonus, plural, one {# army} other {# armies}} a turn}
      advance {work towards {continent}, the best bonus within your reach}
      other {break into {continent}, which earns {rival} {bonus, plural, one {# army} other {# armies}} a turn}}.`,
    { armies, ...goal },
  );
}

function attacking({ map, armies }: View, { from, to }: Route, goal: Values | null): Message {
  const chance = chanceInWords(armies[from] - 1, armies[to]);
  return msg(
    `Attack {to} from {from} all out, to {goal, select,
      card {earn this turn’s card cheaply}
      land {gain land and wear a rival down cheaply}
      eliminate {eliminate {rival}{cards, plural, =0 {} one { and take # card} other { and take # cards}}}
      take {take {continent}, worth {bonus, plural, one {# army} other {# armies}} a turn}
      advance {work towards {continent}, the best bonus within your reach}
      other {break into {continent}, which earns {rival} {bonus, plural, one {# army} other {# armies}} a turn}}; your chance in that battle is {chance}.`,
    { from: territoryName(map, from), to: territoryName(map, to), chance, ...goal },
  );
}

function movingIn(
  view: View,
  { armies }: MoveOf<'occupy'>,
  campaign: Campaign | null,
  goal: Values | null,
): Message {
  const { phase, map } = view;
  if (phase.name !== 'occupy')
    return msg('Move in {armies, plural, one {# army} other {# armies}}: the territory must be held.', {
      armies,
    });
  const values = { armies, from: territoryName(map, phase.from), to: territoryName(map, phase.to), ...goal };
  const mostStay = 2 * armies < view.armies[phase.from] + view.armies[phase.to];
  if (!isBase(campaign, mostStay ? phase.from : phase.to))
    return mostStay
      ? msg(
          'Move in {armies, plural, one {# army} other {# armies}}: the rest are of more use in {from}.',
          values,
        )
      : msg(
          'Move in {armies, plural, one {# army} other {# armies}}: they are of more use in {to} than behind it.',
          values,
        );
  return msg(
    `Move in {armies, plural, one {# army} other {# armies}}: {next, select, rest {the rest can go on from {from} to} other {from there you can}} {goal, select,
      card {earn this turn’s card cheaply}
      land {gain land and wear a rival down cheaply}
      eliminate {eliminate {rival}{cards, plural, =0 {} one { and take # card} other { and take # cards}}}
      take {take {continent}, worth {bonus, plural, one {# army} other {# armies}} a turn}
      advance {work towards {continent}, the best bonus within your reach}
      other {break into {continent}, which earns {rival} {bonus, plural, one {# army} other {# armies}} a turn}}.`,
    { ...values, next: mostStay ? 'rest' : 'moved' },
  );
}

function fortifying(view: View, { from, to, armies }: MoveOf<'fortify'>): Message {
  const values = { armies, from: territoryName(view.map, from), to: territoryName(view.map, to) };
  return isFront(view, from)
    ? msg(
        'Move {armies, plural, one {# army} other {# armies}} from {from} to {to}: one strong front holds better than two weak ones.',
        values,
      )
    : msg(
        'Move {armies, plural, one {# army} other {# armies}} from {from} to {to}: they have no enemy to fight where they are.',
        values,
      );
}

function isBase(campaign: Campaign | null, territory: Territory): boolean {
  return campaign?.columns.some(({ base }) => base === territory) ?? false;
}
