import { existsSync, readFileSync } from 'node:fs';
import type { Behaviour } from '../../src/logic/games/risk/bots/behaviours';
import { BOTS } from '../../src/logic/games/risk/bots/bots';
import { Random } from '../../src/logic/match/random';
import { readMapFile } from '../../src/logic/games/risk/map/read-map';
import type { RiskMap } from '../../src/logic/games/risk/map/types';
import { risk } from '../../src/logic/games/risk/rules';
import { STANDARD_RULES } from '../../src/logic/games/risk/start-up';
import { playGames, recordGame, type MapSettings } from '../../src/logic/games/risk/tournament/play';
import { TurnReplay } from '../../src/logic/games/risk/turn-replay';
import { corpusPath, unmeasured } from './corpus';
import { atLeast, quantile, type Figure } from './report';

const GAMES = 1000;
const WARM_UP_GAMES = 20;
const SIMPLE: readonly Behaviour[] = ['aggressive', 'random', 'benevolent'];
const THREE_AGGRESSIVES: readonly Behaviour[] = ['aggressive', 'aggressive', 'aggressive'];
const UNSEEN = [
  'roman-empire.178a26',
  'asia.71cdfe',
  'alabama.c7c952',
  '001-i72-ghtroc-720.aef0cd',
  'grand-montreal.f0dd9e',
];
export const LARGEST = 'asia-1200.3d9f60';
const WORLD = mapAt('assets/maps/world.map');

function mapAt(path: string): RiskMap {
  const { map } = readMapFile(readFileSync(path), path);
  if (map === null) throw new Error(`${path} is not a valid map.`);
  return map;
}

export function corpusMapPath(name: string): string {
  return corpusPath(`risk/maps/${name}.map`);
}

function corpusMap(name: string): RiskMap | null {
  const path = corpusMapPath(name);
  return existsSync(path) ? mapAt(path) : null;
}

function settingsOn(map: RiskMap, players: readonly Behaviour[]): MapSettings {
  return { map, players, place: 0, games: GAMES, turns: 200, seed: 1, house: STANDARD_RULES, long: true };
}

function winRate(map: RiskMap, rivals: readonly Behaviour[], games: number): number {
  return (
    playGames(settingsOn(map, ['strategist', ...rivals]), 0, games).filter(({ winner }) => winner === 0)
      .length / games
  );
}

/** How long the Strategist thinks in each whole turn of some recorded games. */
function turnTimes(games: number): number[] {
  const thinking = { random: Random.fromSeed(0), outOfTime: () => false };
  return Array.from({ length: games }, (_, game) => {
    const replay = new TurnReplay(recordGame(settingsOn(WORLD, ['strategist', ...THREE_AGGRESSIVES]), game));
    const byRound = new Map<number, number>();
    for (let { played } = replay.turnStart(0); played < replay.length; played++) {
      const { state } = replay.at(played);
      const { turn, round } = state;
      if (turn !== 0) continue;
      const started = performance.now();
      BOTS.strategist(risk.view(state, turn), thinking);
      byRound.set(round, (byRound.get(round) ?? 0) + performance.now() - started);
    }
    return [...byRound.values()];
  }).flat();
}

function strategistTurn(): Figure {
  const cold = quantile(turnTimes(WARM_UP_GAMES), 1);
  const times = turnTimes(200);
  const [median, high, slowest] = [0.5, 0.99, 1].map((fraction) => quantile(times, fraction));
  const measured = `median ${median.toFixed(1)} ms, 99th percentile ${high.toFixed(1)} ms, slowest ${slowest.toFixed(1)} ms; ${cold.toFixed(1)} ms while warming up`;
  return {
    name: 'World, a whole turn of the Strategist',
    measured,
    against: 'under 20 ms',
    met: slowest < 20,
  };
}

export function* strategistStrength(): Iterable<Figure> {
  yield atLeast('World, against Aggressive, Random and Benevolent', winRate(WORLD, SIMPLE, GAMES), 0.9);
  yield atLeast('World, against three Aggressives', winRate(WORLD, THREE_AGGRESSIVES, GAMES), 0.9);

  const maps = UNSEEN.flatMap((name) => corpusMap(name) ?? []);
  if (maps.length < UNSEEN.length) {
    yield unmeasured('maps that it was not tuned on');
    return;
  }
  const rates = maps.map((map) => winRate(map, THREE_AGGRESSIVES, GAMES / 2));
  for (const [index, rate] of rates.entries())
    yield atLeast(`${UNSEEN[index]}, against three Aggressives`, rate, 0.65);
  yield atLeast('those five on average', rates.reduce((sum, rate) => sum + rate) / rates.length, 0.88);
}

/** The median of five runs after one to warm up. Dealing and the start-up are in the time, but are not counted as turns. */
function turnsPerSecond(map: RiskMap, games: number): number {
  const rates = Array.from({ length: 6 }, (_, run) => {
    const started = performance.now();
    const turns = playGames(settingsOn(map, SIMPLE), run * games, games).reduce(
      (sum, row) => sum + row.playerTurns,
      0,
    );
    return (1000 * turns) / (performance.now() - started);
  });
  return quantile(rates.slice(1), 0.5);
}

export function* riskSpeed(): Iterable<Figure> {
  const onWorld = turnsPerSecond(WORLD, GAMES);
  const measured = `${Math.round(onWorld).toLocaleString('en-GB')} player-turns a second`;
  yield {
    name: 'World, Aggressive, Random and Benevolent',
    measured,
    against: 'at least 60,000; pyrisk manages about 3,200',
    met: onWorld >= 60_000,
  };
  yield strategistTurn();
  const largest = corpusMap(LARGEST);
  if (largest === null) {
    yield unmeasured('a 255-territory map');
    return;
  }
  const ratio = onWorld / turnsPerSecond(largest, GAMES / 10);
  yield {
    name: 'a turn on 255 territories',
    measured: `${ratio.toFixed(1)} times one on World`,
    against: 'at most 10',
    met: ratio <= 10,
  };
}
