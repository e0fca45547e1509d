import { existsSync, readFileSync } from 'node:fs';
import { makeUci } from 'chessops/util';
import { chooseMove } from '../../src/logic/games/chess/engine/bots';
import { LEVELS, type Level } from '../../src/logic/games/chess/engine/levels';
import type { Engine } from '../../src/logic/games/chess/engine/uci';
import { fenOf } from '../../src/logic/games/chess/fen';
import { legalMoves } from '../../src/logic/games/chess/legality';
import { fenAt, positionOf } from '../../src/logic/games/chess/move-sequence';
import { readMove } from '../../src/logic/games/chess/notation';
import { chess, DEFAULT_OPTIONS } from '../../src/logic/games/chess/rules';
import type { Move, Options, State } from '../../src/logic/games/chess/types';
import { Random } from '../../src/logic/match/random';
import { startStockfish } from '../chess/stockfish';
import { corpusPath, unmeasured } from './corpus';
import { atLeast, percent, type Benchmark, type Figure } from './report';
import { unwrap } from '../../src/logic/result';

type Player = (state: State, random: Random) => Promise<Move>;

const GAMES = 40;
const QUEEN_ENDINGS = [
  '8/8/8/4k3/8/8/8/KQ6 w - - 0 1',
  '8/8/3k4/8/8/8/8/Q6K w - - 0 1',
  '7K/8/8/8/3k4/8/8/7Q w - - 0 1',
  'K7/8/8/8/8/5k2/8/Q7 w - - 0 1',
  '8/8/8/5k2/8/8/1Q6/K7 w - - 0 1',
];

/** Each player has its own engine, with its table emptied for each game, so that none learns from another. */
async function* withEngines(measure: (engines: Engine[]) => AsyncIterable<Figure>): AsyncIterable<Figure> {
  const running = [startStockfish(), startStockfish()];
  try {
    yield* measure(running.map(({ engine }) => engine));
  } finally {
    for (const { stop } of running) stop();
  }
}

function playerAt(level: Level, engine: Engine): Player {
  return (state, random) =>
    chooseMove(
      (commands) => engine(state.plies.length < 2 ? ['ucinewgame', ...commands] : commands),
      state,
      level,
      random,
    );
}

const anyMove: Player = (state, random) =>
  Promise.resolve({ type: 'move', uci: makeUci(random.pick(legalMoves(positionOf(fenAt(state))))) });

async function playOut(players: readonly Player[], options: Partial<Options>, seed: number): Promise<State> {
  const random = Random.fromSeed(seed);
  let state = unwrap(chess.setUp({ ...DEFAULT_OPTIONS, ...options }, seed));
  for (let seat = chess.toAct(state); seat !== null; seat = chess.toAct(state)) {
    state = unwrap(chess.apply(state, await players[seat](state, random))).state;
  }
  return state;
}

async function scoreOfFirst(players: readonly Player[]): Promise<number> {
  let points = 0;
  for (let game = 0; game < GAMES; game++) {
    const { outcome } = await playOut(players, { white: game % 2 }, game);
    points += outcome?.result === 'win' ? 1 - outcome.winner : 0.5;
  }
  return points / GAMES;
}

async function* ladder([one, other]: Engine[]): AsyncIterable<Figure> {
  const measured = percent(await scoreOfFirst([playerAt('1', one), anyMove]));
  yield { name: `level 1 against random moves, ${GAMES} games`, measured, against: 'an even match is 50%' };
  for (const [below, level] of LEVELS.slice(1, -1).entries()) {
    const score = await scoreOfFirst([playerAt(level, one), playerAt(LEVELS[below], other)]);
    yield atLeast(`level ${level} against level ${LEVELS[below]}, ${GAMES} games`, score, 0.65);
  }
}

/** The top level is held to a fifth of its nodes, or this one match would take over an hour. */
async function* topRung([one, other]: Engine[]): AsyncIterable<Figure> {
  const bridled: Engine = (commands) =>
    one(commands.map((command) => command.replace(/nodes \d+/, 'nodes 200000')));
  const score = await scoreOfFirst([playerAt('8', bridled), playerAt('7', other)]);
  yield atLeast(`level 8 on 200,000 nodes against level 7, ${GAMES} games`, score, 0.65);
}

async function* queenEndings([one, other]: Engine[]): AsyncIterable<Figure> {
  for (const level of LEVELS.slice(1)) {
    const ends: State[] = [];
    for (const fen of QUEEN_ENDINGS)
      ends.push(await playOut([playerAt(level, one), playerAt('7', other)], { fen }, 0));
    const mates = ends.filter(({ outcome }) => outcome?.reason === 'checkmate').length;
    const longest = Math.max(...ends.map(({ plies }) => Math.ceil(plies.length / 2)));
    yield {
      name: `level ${level}, queen against a king that level 7 moves`,
      measured: `${mates} mates in ${ends.length}, the longest in ${longest} moves`,
      against: 'every one',
      met: mates === ends.length,
    };
  }
}

async function* tactics([engine]: Engine[]): AsyncIterable<Figure> {
  const [name, file] = ['top level on wacnew.epd, a second each', corpusPath('chess/wacnew.epd')];
  if (!existsSync(file)) {
    yield unmeasured(name);
    return;
  }
  const puzzles = [...readFileSync(file, 'utf8').matchAll(/^(\S+ \S+ \S+ \S+) .*?\bbm ([^;]*);/gm)];
  let solved = 0;
  for (const [, fen, answers] of puzzles) {
    const position = positionOf(fen);
    const start = unwrap(chess.setUp({ ...DEFAULT_OPTIONS, fen: fenOf(position) }, 0));
    const withinASecond: Engine = (commands) =>
      engine(commands.map((command) => command.replace(/movetime \d+/, 'movetime 1000')));
    const move = await playerAt('8', withinASecond)(start, Random.fromSeed(0));
    const right = answers.split(' ').map((answer) => readMove(position, answer));
    solved += Number(right.some((one) => one.ok && move.type === 'move' && makeUci(one.value) === move.uci));
  }
  yield { name, measured: `${solved} of ${puzzles.length}`, against: 'at least 270', met: solved >= 270 };
}

export const chessLadder: Benchmark = () => withEngines(ladder);

export const chessTop: Benchmark = () => withEngines(topRung);

export const chessSkills: Benchmark = () =>
  withEngines(async function* (engines) {
    yield* queenEndings(engines);
    yield* tactics(engines);
  });
