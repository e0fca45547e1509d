import { existsSync, readFileSync } from 'node:fs';
import { BOTS } from '../../src/logic/games/connect4/bot/bots';
import { connect4, DEFAULT_OPTIONS } from '../../src/logic/games/connect4/rules';
import { readMoves } from '../../src/logic/games/connect4/solver/list';
import type { Oracle } from '../../src/logic/games/connect4/solver/oracle';
import { PERFECT_MS, perfectMove } from '../../src/logic/games/connect4/solver/perfect';
import { Solver } from '../../src/logic/games/connect4/solver/solver';
import type { Move, State } from '../../src/logic/games/connect4/types';
import type { Thinking } from '../../src/logic/match/bot';
import { Random } from '../../src/logic/match/random';
import { startThinking } from '../../src/logic/match/bot';
import { newSolver, readBook } from '../solver/engine';
import { childlike, randomDrop } from './connect4';
import { searchInTypeScript } from './connect4-typescript';
import { corpusPath, unmeasured } from './corpus';
import { answerTime, type Figure } from './report';
import { unwrap } from '../../src/logic/result';

type Player = (state: State, thinking: Thinking) => Move | Promise<Move>;

const SETS = ['L3_R1', 'L2_R1', 'L2_R2', 'L1_R1', 'L1_R2'];
// Pascal Pons's C++ solver, with its table cleared for each position, as measured on a like core.
const REFERENCE = {
  nodes: new Map([
    ['L2_R2', 39_900],
    ['L1_R2', 1_201_000],
  ]),
  nodesAMillisecond: 5500,
};
const GAMES = 200;

/** Means for each position, each solved with no book from an empty table. The clearing is not timed. */
function solveSet(
  solver: Solver,
  set: string,
): { wrong: number; count: number; nodes: number; time: number } {
  const lines = readFileSync(corpusPath(`connect4/Test_${set}`), 'utf8')
    .trim()
    .split('\n');
  let [wrong, time] = [0, 0];
  const before = solver.nodes;
  for (const [moves, score] of lines.map((line) => line.split(' '))) {
    const { position } = unwrap(readMoves(moves));
    solver.clear();
    const started = performance.now();
    wrong += Number(solver.score(position) !== Number(score));
    time += performance.now() - started;
  }
  return {
    wrong,
    count: lines.length,
    nodes: (solver.nodes - before) / lines.length,
    time: time / lines.length,
  };
}

export function* solverFigures(): Iterable<Figure> {
  if (!existsSync(corpusPath('connect4'))) {
    yield unmeasured('the solver');
    return;
  }
  for (const set of SETS) {
    const { wrong, count, nodes, time } = solveSet(newSolver(), set);
    yield {
      name: `${set}, exact scores`,
      measured: `${count - wrong} of ${count}`,
      against: 'all',
      met: wrong === 0,
    };
    const theirs = REFERENCE.nodes.get(set);
    if (theirs === undefined) continue;
    const [rate, theirTime] = [nodes / time / 1000, theirs / REFERENCE.nodesAMillisecond];
    yield {
      name: `${set}, nodes`,
      measured: nodes.toFixed(0),
      against: `under Pons's ${theirs}`,
      met: nodes < theirs,
    };
    yield {
      name: `${set}, speed`,
      measured: `${rate.toFixed(1)} million nodes a second`,
      against: 'at least 3',
      met: rate >= 3,
    };
    yield {
      name: `${set}, time`,
      measured: `${time.toFixed(1)} ms`,
      against: `under Pons's ${theirTime.toFixed(1)}`,
      met: time < theirTime,
    };
    if (set !== 'L2_R2') continue;
    const twin = solveSet(new Solver(searchInTypeScript), set);
    yield {
      name: `${set}, the same search in TypeScript`,
      measured: `${twin.nodes.toFixed(0)} nodes, ${twin.wrong} wrong, ${(twin.time / time).toFixed(2)} times as long`,
      against: 'at least 1.5 times, or WebAssembly is not worth having',
      met: twin.wrong === 0 && twin.time >= 1.5 * time,
    };
  }
}

/** Perfect's table is emptied before each move, as after a reload, which is the slowest case. */
async function playOut(
  oracle: Oracle,
  rival: Player,
  first: number,
  seed: number,
  times: number[],
): Promise<State> {
  const random = Random.fromSeed(seed);
  let state = unwrap(connect4.setUp({ ...DEFAULT_OPTIONS, specials: false, first }, 0));
  while (state.outcome === null) {
    if (state.turn === 0) oracle.solver.clear();
    const started = performance.now();
    const move = await (state.turn === 0
      ? perfectMove(oracle, state, startThinking(0, PERFECT_MS, performance))
      : rival(state, { random, outOfTime: () => false }));
    if (state.turn === 0) times.push(performance.now() - started);
    state = unwrap(connect4.apply(state, move)).state;
  }
  return state;
}

export async function* perfectFigures(): AsyncIterable<Figure> {
  const [oracle, other] = [0, 1].map(() => ({
    solver: newSolver(),
    book: readBook(),
    rest: () => Promise.resolve(),
  }));
  const nearlyPerfect: Player = (state, thinking) =>
    thinking.random.chance(0.15)
      ? randomDrop(state, thinking)
      : perfectMove(other, state, startThinking(0, PERFECT_MS, performance));
  const rivals = [randomDrop, childlike, BOTS.club, BOTS.expert, nearlyPerfect];
  for (const first of [0, 1]) {
    const [times, winners]: [number[], (number | null)[]] = [[], []];
    for (let game = 0; game < GAMES; game++) {
      const { outcome } = await playOut(oracle, rivals[game % rivals.length], first, game, times);
      winners.push(outcome?.result === 'win' ? outcome.winner : null);
    }
    const [wins, draws, losses] = [0, null, 1].map(
      (seat) => winners.filter((winner) => winner === seat).length,
    );
    const [name, measured] = [
      `perfect moving ${first === 0 ? 'first' : 'second'}`,
      `+${wins} =${draws} -${losses}`,
    ];
    yield first === 0
      ? { name, measured, against: `all ${GAMES}`, met: wins === GAMES }
      : { name, measured, against: 'best play beats it' };
    yield answerTime(`${name}, answers`, times, 2000);
  }
}
