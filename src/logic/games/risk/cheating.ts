import { eliminateIfLandless } from './attacking';
import { isFront, MAX_ARMIES, targetsOf, territoriesOf } from './board';
import type { Territory } from './map/types';
import { addArmies } from './reinforcing';
import { endTurn, finishIfWon } from './turns';
import type { EventOf, GameEvent, NextState } from './types';

/** What the Cheater does in place of the phase that the game is in. */
export function cheat(game: NextState, events: GameEvent[]): void {
  if (game.phase.name === 'reinforce') {
    double(game, 'everywhere', events);
    game.phase = { name: 'attack' };
  } else if (game.phase.name === 'attack') {
    overrun(game, events);
    game.phase = { name: 'fortify' };
  } else {
    double(game, 'borders', events);
    endTurn(game, events);
  }
}

function double(game: NextState, where: EventOf<'doubled'>['where'], events: GameEvent[]): void {
  const placements = territoriesOf(game, game.turn)
    .filter((territory) => where === 'everywhere' || isFront(game, territory))
    .map((territory) => ({
      territory,
      armies: Math.min(game.armies[territory], MAX_ARMIES - game.armies[territory]),
    }));
  addArmies(game, placements);
  events.push({ type: 'doubled', seat: game.turn, where, placements });
}

function overrun(game: NextState, events: GameEvent[]): void {
  const { turn, owners, armies } = game;
  const sources = new Map<Territory, Territory>();
  for (const from of territoriesOf(game, turn)) for (const to of targetsOf(game, from)) sources.set(to, from);
  game.owners = owners.map((owner, territory) => (sources.has(territory) ? turn : owner));
  game.armies = armies.map((count, territory) => (sources.has(territory) ? 1 : count));
  game.lastChange = game.round;
  events.push({
    type: 'overran',
    seat: turn,
    routes: Array.from(sources, ([to, from]) => ({ from, to, loser: owners[to] })),
  });
  for (const loser of new Set(Array.from(sources.keys(), (territory) => owners[territory])))
    eliminateIfLandless(game, loser, events);
  finishIfWon(game, events);
}
