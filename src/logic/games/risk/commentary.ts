import type { Player } from '../../match/players';
import { soleHuman } from '../../match/save';
import { counted } from '../../text/words';
import { inHand, nameOf } from './board';
import { awaitsHuman, choices, selectedMarch, type Selection } from './controls';
import { tradeNotice } from './covered-hand';
import { leadsTo } from './map/leads-to';
import type { Territory } from './map/types';
import { ending, troops } from './narration';
import { chanceInWords } from './odds';
import type { Phase, Position, View } from './types';

/** The line that says who must do what now, and the one under it. */
export interface Prompt {
  readonly headline: string;
  readonly detail: string;
}

const DOING: Readonly<Record<Phase['name'], string>> = {
  deploy: 'placing',
  reinforce: 'reinforcing',
  attack: 'attacking',
  defend: 'attacking',
  occupy: 'moving in',
  fortify: 'fortifying',
};

/** A territory's name for screen readers: `Peru: You, 3 armies`. */
export function territoryLabel(position: Position, seats: readonly Player[], territory: Territory): string {
  return `${nameOf(position, territory)}: ${seats[position.owners[territory]].name}, ${troops(position.armies[territory])}`;
}

/** Where a territory lies and what it leads to. */
export function surroundings(position: Position, territory: Territory): string {
  const { continent, neighbours } = position.map.territories[territory];
  return `In ${position.map.continents[continent].name}. ${leadsTo(neighbours, position.map.territories)}`;
}

/** The game in a few words, for the menu. */
export function caption(position: Position, seats: readonly Player[]): string {
  if (position.outcome) return result(position, seats);
  return `${position.map.name}, ${position.round === 0 ? 'placing armies' : `round ${position.round}`}`;
}

/** Who must do what now, or who won. */
export function promptOf(view: View, seats: readonly Player[], selection: Selection): Prompt {
  const { phase, turn, outcome } = view;
  if (outcome) return { headline: result(view, seats), detail: ending(outcome) };
  if (!awaitsHuman(view))
    return { headline: `${seats[turn].name} is ${DOING[phase.name]}…`, detail: caption(view, seats) };
  const { headline, detail } = task(view, seats, selection);
  const actor = phase.name === 'defend' ? view.owners[phase.to] : turn;
  return { headline: actor === soleHuman(seats) ? headline : `${seats[actor].name}: ${headline}`, detail };
}

function result({ outcome }: Position, seats: readonly Player[]): string {
  if (outcome?.result !== 'win') return 'It’s a draw';
  return outcome.winner === soleHuman(seats) ? 'You win!' : `${seats[outcome.winner].name} wins!`;
}

function task(view: View, seats: readonly Player[], selection: Selection): Prompt {
  const { phase, armies, hand } = view;
  const { from, to } = selection;
  const at = (territory: Territory): string => nameOf(view, territory);
  const garrison = selectedMarch(view, selection)?.armies ?? 1;
  switch (phase.name) {
    case 'deploy':
      return {
        headline: 'Place an army',
        detail: `Choose a territory of yours. ${inHand(view)} left to place.`,
      };
    case 'reinforce': {
      const notice = tradeNotice(view, seats);
      if (notice === 'due')
        return { headline: 'Trade cards', detail: `With ${hand.length} cards you must trade a set.` };
      const first =
        notice === null ? '' : `, or ${notice === 'possible' ? 'trade' : 'look at your'} cards first`;
      return { headline: `Place ${troops(phase.armies)}`, detail: `Choose where they go${first}.` };
    }
    case 'attack': {
      if (from === null) return { headline: 'Attack', detail: 'Choose where to attack from, or a target.' };
      if (to === null) return { headline: `Attack from ${at(from)}`, detail: 'Choose a target.' };
      const chance = chanceInWords(armies[from] - 1, armies[to]);
      return {
        headline: `${at(from)} → ${at(to)}`,
        detail: `${troops(armies[from])} against ${armies[to].toLocaleString('en-GB')}: ${chance} to conquer if you go all out.`,
      };
    }
    case 'defend': {
      const how = phase.force === 'all-out' ? 'all out' : `with ${counted(phase.force, 'die', 'dice')}`;
      return {
        headline: `Defend ${at(phase.to)}`,
        detail: `${seats[view.turn].name} attacks ${how} from ${at(phase.from)}: ${troops(armies[phase.from])} against your ${armies[phase.to].toLocaleString('en-GB')}.`,
      };
    }
    case 'occupy':
      return {
        headline: `Move into ${at(phase.to)}`,
        detail: `${troops(garrison)} will hold it, leaving ${(armies[phase.from] + armies[phase.to] - garrison).toLocaleString('en-GB')} in ${at(phase.from)}.`,
      };
    case 'fortify':
      if (from !== null && to !== null)
        return { headline: `${at(from)} → ${at(to)}`, detail: 'Moving armies ends your turn.' };
      if (from !== null)
        return { headline: `Fortify from ${at(from)}`, detail: 'Choose where the armies go.' };
      return {
        headline: 'Fortify',
        detail:
          choices(view, selection).length > 0
            ? 'Choose where to move armies from, or end your turn.'
            : 'No armies can move. End your turn.',
      };
  }
}
