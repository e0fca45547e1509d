import { mixSeed, Random } from '../../../match/random';
import type { Seat } from '../../../match/rules';
import { BOTS } from '../bots/bots';
import { censusOf } from '../chronicle';
import type { RiskMap } from '../map/types';
import { risk } from '../rules';
import { roleOf } from '../set-up';
import type { Move, State } from '../types';
import { entrantsOf, type Settings } from './settings';

/** All that is needed to play the games on one map. */
export interface Venue extends Omit<Settings, 'maps'> {
  readonly map: RiskMap;
  /** The map's place in the tournament. */
  readonly place: number;
}

/** How one game ended. */
export interface Row {
  /** Null for a draw. */
  readonly winner: Seat | null;
  readonly rounds: number;
  readonly playerTurns: number;
  /** How many territories each player held at the end. */
  readonly territories: readonly number[];
}

/** One game, move by move. */
export interface Recording {
  readonly start: State;
  readonly moves: readonly Move[];
  readonly row: Row;
}

/** The venue of a game, and the game's number there, from its place among all of them. */
export function locate({ maps, ...rest }: Settings, index: number): { venue: Venue; game: number } {
  const place = Math.floor(index / rest.games);
  return { venue: { ...rest, map: maps[place], place }, game: index % rest.games };
}

/** Who moves first in a game: the next player each time, carrying on from one map to the next. */
export function firstSeat({ players }: Pick<Settings, 'players'>, index: number): Seat {
  return index % players.length;
}

/** Plays a run of games on one map. Each depends only on the settings and its own number. */
export function playGames(venue: Venue, from: number, count: number): Row[] {
  return Array.from({ length: count }, (_, offset) => play(venue, from + offset, null).row);
}

/** Plays one game, and keeps its moves. */
export function recordGame(venue: Venue, game: number): Recording {
  const moves: Move[] = [];
  return { ...play(venue, game, moves), moves };
}

function play(venue: Venue, game: number, moves: Move[] | null): Omit<Recording, 'moves'> {
  const { map, place, games, players, house, turns } = venue;
  const seed = mixSeed(venue.seed, place, game);
  const dealt = risk.setUp(
    { map, house, roles: entrantsOf(venue).map(roleOf), first: firstSeat(venue, place * games + game) },
    seed,
  );
  if (!dealt.ok) throw new Error(dealt.reason);
  const bots = players.map((behaviour) => BOTS[behaviour]);
  const thinking = { random: Random.fromSeed(mixSeed(seed, 1)), outOfTime: () => false };

  let state = dealt.value;
  let playerTurns = 0;
  while (state.outcome === null && state.round <= turns) {
    const { turn, round } = state;
    const move = bots[turn](risk.view(state, turn), thinking);
    const step = risk.apply(state, move);
    if (!step.ok) throw new Error(`A move of ${players[turn]} was refused: ${step.reason}`);
    moves?.push(move);
    state = step.value.state;
    if (round > 0 && (state.turn !== turn || state.outcome !== null)) playerTurns++;
  }
  const winner = state.outcome?.result === 'win' ? state.outcome.winner : null;
  return {
    start: dealt.value,
    row: {
      winner,
      rounds: Math.min(state.round, turns),
      playerTurns,
      territories: censusOf(state).territories,
    },
  };
}
