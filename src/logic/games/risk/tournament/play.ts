import { mixSeed } from '../../../match/mix-seed';
import { ALIASES } from '../../../match/players';
import { Random } from '../../../match/random';
import type { RecordedGame } from '../../../match/replay';
import type { Seat } from '../../../match/rules';
import { Failure } from '../../../result';
import { msg } from '../../../text/message';
import { BOTS } from '../bots/bots';
import { holdingsOf } from '../event-log';
import type { RiskMap } from '../map/types';
import { risk } from '../rules';
import { roleOf } from '../set-up';
import type { Move, Risk } from '../types';
import { playersOf, type Settings } from './settings';

/** All that is needed to play the games on one map. */
export interface MapSettings extends Omit<Settings, 'maps'> {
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
export interface Recording extends RecordedGame<Risk> {
  readonly row: Row;
}

/** The settings for a game's map, and the game's number there, from its place among all of them. */
export function locate(
  { maps, ...rest }: Settings,
  index: number,
): { mapSettings: MapSettings; game: number } {
  const place = Math.floor(index / rest.games);
  return { mapSettings: { ...rest, map: maps[place], place }, game: index % rest.games };
}

/** Who moves first in a game: the next player each time, carrying on from one map to the next. */
export function firstSeat({ players }: Pick<Settings, 'players'>, index: number): Seat {
  return index % players.length;
}

/** Plays a run of games on one map. Each depends only on the settings and its own number. */
export function playGames(mapSettings: MapSettings, from: number, count: number): Row[] {
  return Array.from({ length: count }, (_, offset) => play(mapSettings, from + offset, null, null).row);
}

/** Plays one game, and keeps its moves. Given those that were kept before, it plays them and asks no computer. */
export function recordGame(
  mapSettings: MapSettings,
  game: number,
  kept: readonly Move[] | null = null,
): Recording {
  const log: { move: Move }[] = [];
  return { ...play(mapSettings, game, log, kept), log };
}

function play(
  mapSettings: MapSettings,
  game: number,
  log: { move: Move }[] | null,
  kept: readonly Move[] | null,
): Omit<Recording, 'log'> {
  const { map, place, games, players, house, turns } = mapSettings;
  const seed = mixSeed(mapSettings.seed, place, game);
  const dealt = risk.setUp(
    {
      map,
      house,
      roles: playersOf(mapSettings).map(roleOf),
      first: firstSeat(mapSettings, place * games + game),
    },
    seed,
  );
  if (!dealt.ok) throw new Failure(dealt.reason);
  const bots = players.map((behaviour) => BOTS[behaviour]);
  const thinking = { random: Random.fromSeed(mixSeed(seed, 1)), outOfTime: () => false };

  let state = dealt.value;
  let playerTurns = 0;
  while (state.outcome === null && state.round <= turns) {
    const { turn, round } = state;
    const move = kept ? kept.at(log?.length ?? 0) : bots[turn](risk.view(state, turn), thinking);
    if (move === undefined) throw new Failure(msg('The game’s moves end before the game does.'));
    const step = risk.apply(state, move);
    if (!step.ok)
      throw new Failure(
        msg('{name}’s move was refused: {reason}', { name: ALIASES[players[turn]], reason: step.reason }),
      );
    log?.push({ move });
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
      territories: holdingsOf(state).territories,
    },
  };
}
