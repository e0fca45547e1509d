import type { SeatedPlayer } from '../../host/protocol';
import { mySoleSeat, seatedAt } from '../../host/seats';
import { playerName, type Player } from '../../match/players';
import type { Outcome } from '../../match/rules';
import { victory } from '../../match/status';
import { msg, type Message } from '../../text/message';
import { armiesToPlace } from './board';
import { tradeNotice } from './covered-hand';
import { mapName, territoryName } from './map/names';
import type { RiskMap } from './map/types';
import { ending } from './narration';
import { chanceInWords } from './odds';
import { awaitsViewer, choices, selectedMarch, type Selection } from './selection';
import type { Phase, Position, Route, View } from './types';

/** The line that says who must do what now, and the one under it. */
export interface Prompt {
  readonly headline: Message;
  readonly detail: Message;
}

/** The game in a few words, for the menu. */
export function caption(position: Position, seats: readonly Player[]): Message {
  const { outcome, round } = position;
  if (outcome) return result(outcome, seatedAt(seats));
  const map = mapName(position.map);
  return round === 0
    ? msg('{map}, placing armies', { map })
    : msg('{map}, round {round, number}', { map, round });
}

/** Who must do what now, or who won. */
export function promptOf(view: View, seats: readonly SeatedPlayer[], selection: Selection): Prompt {
  const { phase, turn, outcome } = view;
  if (outcome) return { headline: result(outcome, seats), detail: ending(outcome) };
  if (!awaitsViewer(view) && phase.name === 'defend')
    return {
      headline: msg('{name} is choosing dice…', { name: playerName(seats[view.owners[phase.to]]) }),
      detail: routeInWords(view.map, phase),
    };
  if (!awaitsViewer(view))
    return { headline: activity(phase, playerName(seats[turn])), detail: caption(view, seats) };
  const prompt = task(view, seats, selection);
  const actor = phase.name === 'defend' ? view.owners[phase.to] : turn;
  if (actor === mySoleSeat(seats)) return prompt;
  return {
    ...prompt,
    headline: msg('{name}: {task}', { name: playerName(seats[actor]), task: prompt.headline }),
  };
}

function result(outcome: Outcome, seats: readonly SeatedPlayer[]): Message {
  return outcome.result === 'win' ? victory(outcome.winner, seats) : msg('It’s a draw');
}

function activity(phase: Phase, name: Message): Message {
  switch (phase.name) {
    case 'claim':
      return msg('{name} is claiming land…', { name });
    case 'capital':
      return msg('{name} is choosing a capital…', { name });
    case 'deploy':
      return msg('{name} is placing…', { name });
    case 'reinforce':
      return msg('{name} is reinforcing…', { name });
    case 'attack':
    case 'defend':
      return msg('{name} is attacking…', { name });
    case 'occupy':
      return msg('{name} is moving in…', { name });
    case 'fortify':
      return msg('{name} is fortifying…', { name });
  }
}

function task(view: View, seats: readonly SeatedPlayer[], selection: Selection): Prompt {
  const { phase, armies, map } = view;
  switch (phase.name) {
    case 'claim':
      return {
        headline: msg('Claim a territory'),
        detail: msg('Choose any that is free. {left, number} left.', {
          left: choices(view, selection).length,
        }),
      };
    case 'capital':
      return {
        headline: msg('Choose your capital'),
        detail: msg('Pick a territory of yours. Whoever holds every capital wins.'),
      };
    case 'deploy':
      return {
        headline: msg('Place an army'),
        detail: msg('Choose a territory of yours. {left, number} left to place.', {
          left: armiesToPlace(view),
        }),
      };
    case 'reinforce':
      return reinforcing(view, seats);
    case 'attack':
      return attacking(view, selection);
    case 'defend':
      return defending(view, phase, playerName(seats[view.turn]));
    case 'occupy': {
      const garrison = selectedMarch(view, selection)?.armies ?? 1;
      return {
        headline: msg('Move into {to}', { to: territoryName(map, phase.to) }),
        detail: msg(
          '{garrison, plural, one {# army} other {# armies}} will hold it, leaving {left, number} in {from}.',
          {
            garrison,
            left: armies[phase.from] + armies[phase.to] - garrison,
            from: territoryName(map, phase.from),
          },
        ),
      };
    }
    case 'fortify':
      return fortifying(view, selection);
  }
}

function reinforcing(view: View, seats: readonly SeatedPlayer[]): Prompt {
  const notice = tradeNotice(view, seats);
  if (notice === 'due')
    return {
      headline: msg('Trade cards'),
      detail: msg('With {cards, plural, one {# card} other {# cards}} you must trade a set.', {
        cards: view.hand.length,
      }),
    };
  const headline = msg('Place {armies, plural, one {# army} other {# armies}}', {
    armies: armiesToPlace(view),
  });
  if (notice === null) return { headline, detail: msg('Choose where they go.') };
  return notice === 'possible'
    ? { headline, detail: msg('Choose where they go, or trade cards first.') }
    : { headline, detail: msg('Choose where they go, or look at your cards first.') };
}

function attacking({ map, armies }: View, { from, to }: Selection): Prompt {
  if (from === null)
    return { headline: msg('Attack'), detail: msg('Choose where to attack from, or a target.') };
  if (to === null)
    return {
      headline: msg('Attack from {from}', { from: territoryName(map, from) }),
      detail: msg('Choose a target.'),
    };
  return {
    headline: routeInWords(map, { from, to }),
    detail: msg(
      '{attackers, plural, one {# army} other {# armies}} against {defenders, number}: {chance} to conquer if you go all out.',
      {
        attackers: armies[from],
        defenders: armies[to],
        chance: chanceInWords(armies[from] - 1, armies[to]),
      },
    ),
  };
}

function defending(
  { map, armies }: View,
  { from, to, force }: Extract<Phase, { name: 'defend' }>,
  name: Message,
): Prompt {
  const values = {
    name,
    force,
    from: territoryName(map, from),
    attackers: armies[from],
    defenders: armies[to],
  };
  return {
    headline: msg('Defend {to}', { to: territoryName(map, to) }),
    detail:
      force === 'all-out'
        ? msg(
            '{name} attacks all out from {from}: {attackers, plural, one {# army} other {# armies}} against your {defenders, number}.',
            values,
          )
        : msg(
            '{name} attacks with {force, plural, one {# die} other {# dice}} from {from}: {attackers, plural, one {# army} other {# armies}} against your {defenders, number}.',
            values,
          ),
  };
}

function fortifying(view: View, selection: Selection): Prompt {
  const { from, to } = selection;
  if (from !== null && to !== null)
    return {
      headline: routeInWords(view.map, { from, to }),
      detail: view.house.fortifyUnlimited
        ? msg('You can move more armies afterwards.')
        : msg('Moving armies ends your turn.'),
    };
  if (from !== null)
    return {
      headline: msg('Fortify from {from}', { from: territoryName(view.map, from) }),
      detail: msg('Choose where the armies go.'),
    };
  return {
    headline: msg('Fortify'),
    detail:
      choices(view, selection).length > 0
        ? msg('Choose where to move armies from, or end your turn.')
        : msg('No armies can move. End your turn.'),
  };
}

function routeInWords(map: RiskMap, { from, to }: Route): Message {
  return msg('{from} → {to}', { from: territoryName(map, from), to: territoryName(map, to) });
}
