import type { Seat } from '../../match/rules';
import { counted } from '../../text/words';
import { fortifiable, humansPlaying, inHand, MAX_ARMIES, mostMovable, nameOf } from './board';
import { bonusSites, FULL_HAND, isSet } from './cards';
import type { Territory } from './map/types';
import type { Card, Move, MoveOf, Phase, Position, Route } from './types';

const WAITING_FOR: Readonly<Record<Phase['name'], string>> = {
  deploy: 'The starting armies must be placed first.',
  reinforce: 'Place all your new armies first.',
  attack: 'It is time to attack, or to end your attacks.',
  defend: 'The defender must choose dice first.',
  occupy: 'Move into the conquered territory first.',
  fortify: 'Your attacks are over: fortify, or end your turn.',
};

/** Why a move is refused, or null if it is legal. `hand` is that of the player whose turn it is. */
export function moveFault(position: Position, hand: readonly Card[], move: Move): string | null {
  const { phase, roles, turn, outcome } = position;
  if (outcome !== null) return 'The game is over.';
  const { type } = move;
  if (type === 'resign' || type === 'hand-over' || type === 'ask-again')
    return seatFault(position, move.seat);
  const cheats = roles[turn] === 'cheater' && phase.name !== 'deploy';
  if (cheats) return type === 'cheat' ? null : 'The Cheater makes no ordinary moves.';
  if (type === 'cheat') return 'Only the Cheater may do that, and only once the game has begun.';

  switch (phase.name) {
    case 'deploy':
    case 'reinforce':
      if (type === 'place') return placeFault(position, hand, move);
      if (type === 'trade' && phase.name === 'reinforce') return tradeFault(position, hand, move);
      break;
    case 'attack':
      if (type === 'attack') return attackFault(position, move);
      if (type === 'end-attacks') return null;
      break;
    case 'defend':
      if (type === 'defend')
        return move.dice === 1 || move.dice === 2 ? null : 'A defender rolls one die or two.';
      break;
    case 'occupy':
      if (type === 'occupy') return countFault(move.armies, garrisonRange(position, phase));
      break;
    case 'fortify':
      if (type === 'fortify') return fortifyFault(position, move);
      if (type === 'end-turn') return null;
  }
  return WAITING_FOR[phase.name];
}

/** The fewest and the most armies that may hold a territory just conquered. */
export function garrisonRange({ armies }: Position, { from, to }: Route): { min: number; max: number } {
  return { min: armies[to], max: armies[to] + armies[from] - 1 };
}

/** Why armies cannot leave a territory, or null if they can. */
export function sourceFault(position: Position, from: Territory): string | null {
  const fault = ownershipFault(position, from);
  if (fault !== null || position.armies[from] > 1) return fault;
  return `${nameOf(position, from)} has only one army, which must stay.`;
}

function seatFault(position: Position, seat: Seat): string | null {
  return humansPlaying(position).includes(seat) ? null : 'Only a human who is still playing can do that.';
}

function ownershipFault(position: Position, territory: Territory): string | null {
  if (position.owners[territory] === undefined) return 'There is no such territory.';
  return position.owners[territory] === position.turn ? null : `${nameOf(position, territory)} is not yours.`;
}

function countFault(armies: number, { min, max }: { min: number; max: number }): string | null {
  return Number.isInteger(armies) && armies >= min && armies <= max
    ? null
    : `Choose from ${min} to ${max} armies.`;
}

function placeFault(
  position: Position,
  hand: readonly Card[],
  { placements }: MoveOf<'place'>,
): string | null {
  if (hand.length >= FULL_HAND) return `You hold ${hand.length} cards, so you must trade a set first.`;
  const available = inHand(position);
  let total = 0;
  for (const { territory, armies } of placements) {
    const fault = ownershipFault(position, territory) ?? countFault(armies, { min: 1, max: available });
    if (fault !== null) return fault;
    total += armies;
  }
  if (position.phase.name !== 'deploy') return countFault(total, { min: 1, max: available });
  return total === 1 || total === available
    ? null
    : 'Starting armies are placed one at a time, or all at once.';
}

function tradeFault(position: Position, hand: readonly Card[], move: MoveOf<'trade'>): string | null {
  const { phase } = position;
  if (phase.name === 'reinforce' && phase.seized && hand.length < FULL_HAND)
    return 'The rest of your cards must wait for your next turn.';
  const cards = [...new Set(move.cards)].flatMap((place) => hand[place] ?? []);
  if (move.cards.length !== 3 || cards.length !== 3) return 'Choose three of your cards.';
  if (!isSet(cards)) return 'A set is three alike or one of each. A wild matches anything.';
  if (move.bonusAt === undefined || bonusSites(position, cards).includes(move.bonusAt)) return null;
  return 'The extra armies go, once a turn, on a pictured territory that you own.';
}

function attackFault(position: Position, { from, to, force }: MoveOf<'attack'>): string | null {
  const { map, owners, armies, turn } = position;
  const fault = sourceFault(position, from);
  if (fault !== null) return fault;
  if (owners[to] === undefined) return 'There is no such territory.';
  if (owners[to] === turn) return `${nameOf(position, to)} is already yours.`;
  if (!map.territories[from].neighbours.includes(to)) {
    return map.territories[to].neighbours.includes(from)
      ? `That border is one-way: it leads only from ${nameOf(position, to)}.`
      : `${nameOf(position, from)} does not border ${nameOf(position, to)}.`;
  }
  if (force === 'all-out') return null;
  if (force !== 1 && force !== 2 && force !== 3) return 'An attacker rolls one, two or three dice.';
  return force < armies[from] ? null : `Rolling ${force} dice takes ${counted(force + 1, 'army', 'armies')}.`;
}

function fortifyFault(position: Position, { from, to, armies }: MoveOf<'fortify'>): string | null {
  const fault = sourceFault(position, from) ?? ownershipFault(position, to);
  if (fault !== null) return fault;
  if (!fortifiable(position, from).includes(to)) {
    const [start, end] = [nameOf(position, from), nameOf(position, to)];
    return position.house.fortifyNeighboursOnly
      ? `By the house rule, armies go only to a neighbour of ${start}.`
      : `No path of your own territories leads from ${start} to ${end}.`;
  }
  if (position.armies[to] === MAX_ARMIES) return `${nameOf(position, to)} can hold no more armies.`;
  return countFault(armies, { min: 1, max: mostMovable(position, from, to) });
}
