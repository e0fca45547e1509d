import { COLOURS, landingCell, opponentOf } from '../../src/logic/games/connect4/board';
import { BOTS, type BoardBot } from '../../src/logic/games/connect4/bot/bots';
import { LEVELS } from '../../src/logic/games/connect4/bot/levels';
import { legalMoves } from '../../src/logic/games/connect4/legality';
import { completesLine } from '../../src/logic/games/connect4/lines';
import { connect4, DEFAULT_OPTIONS } from '../../src/logic/games/connect4/rules';
import type { Move, Options, State } from '../../src/logic/games/connect4/types';
import { mixSeed } from '../../src/logic/match/mix-seed';
import { Random } from '../../src/logic/match/random';
import { answerTime, percent, type Figure } from './report';
import { unwrap } from '../../src/logic/result';

const GAMES = 200;
const OPENING_DROPS = 4;

interface Tally {
  wins: number;
  draws: number;
  losses: number;
  blitzes: number;
  bombs: number;
  readonly times: number[];
}

function drops(state: State): Move[] {
  return legalMoves(state).filter(({ kind }) => kind === 'drop');
}

export const randomDrop: BoardBot = (state, { random }) => random.pick(drops(state));

/** A stand-in for a child: no plan and no specials, and it overlooks some wins and some threats. */
export const childlike: BoardBot = (state, { random }) => {
  const winFor = (seat: number): Move | undefined =>
    drops(state).find(({ column }) => {
      const cell = landingCell(state, column);
      return cell !== null && completesLine(state, cell, COLOURS[seat]);
    });
  const win = random.chance(0.9) ? winFor(state.turn) : undefined;
  const block = random.chance(0.7) ? winFor(opponentOf(state.turn)) : undefined;
  const nearOwn = drops(state).filter(({ column }) =>
    [column - 1, column, column + 1].some((near) => state.columns[near]?.at(-1) === COLOURS[state.turn]),
  );
  return win ?? block ?? random.pick(nearOwn.length > 0 ? nearOwn : drops(state));
};

/** Each random opening is played twice, with the sides swapped. Searches get no deadline. */
function duel(hero: BoardBot, rival: BoardBot, options: Options, games: number): Tally {
  const tally: Tally = { wins: 0, draws: 0, losses: 0, blitzes: 0, bombs: 0, times: [] };
  for (let game = 0; game < games; game++) {
    const heroSeat = game % 2;
    let state = unwrap(connect4.setUp(options, 0));
    for (let ply = 0; state.outcome === null; ply++) {
      const bot = ply < OPENING_DROPS ? randomDrop : state.turn === heroSeat ? hero : rival;
      const random = Random.fromSeed(mixSeed(game >> 1, ply));
      const started = performance.now();
      const move = bot(state, { random, outOfTime: () => false });
      if (bot === hero) {
        tally.times.push(performance.now() - started);
        if (move.kind !== 'drop') tally[move.kind === 'blitz' ? 'blitzes' : 'bombs']++;
      }
      state = unwrap(connect4.apply(state, move)).state;
    }
    if (state.outcome.result === 'draw') tally.draws++;
    else tally[state.outcome.winner === heroSeat ? 'wins' : 'losses']++;
  }
  return tally;
}

function score(name: string, tally: Tally, target: number): Figure {
  const { wins, draws, losses, blitzes, bombs } = tally;
  const share = (wins + draws / 2) / (wins + draws + losses);
  const specials = blitzes + bombs > 0 ? `; Blitz in ${blitzes} games, Time Bomb in ${bombs}` : '';
  const measured = `${percent(share)}, +${wins} =${draws} -${losses}${specials}`;
  return { name, measured, against: `at least ${percent(target)}`, met: share >= target };
}

export function* connect4Strength(): Iterable<Figure> {
  for (const specials of [true, false]) {
    const options = { ...DEFAULT_OPTIONS, specials };
    const label = specials ? '7×6' : '7×6 plain';
    yield score(`${label}, childlike v beginner`, duel(childlike, BOTS.beginner, options, GAMES), 0.4);
    for (const [index, level] of LEVELS.entries()) {
      const below = index === 0 ? null : LEVELS[index - 1];
      const tally = duel(BOTS[level], below ? BOTS[below] : randomDrop, options, GAMES);
      yield score(`${label}, ${level} v ${below ?? 'random drops'}`, tally, 0.75);
      yield answerTime(`${label}, ${level} answers`, tally.times);
    }
  }
  const largest = duel(BOTS.expert, BOTS.club, { ...DEFAULT_OPTIONS, width: 12, height: 12, line: 5 }, 10);
  yield score('12×12, line of 5, expert v club', largest, 0.75);
  yield answerTime('12×12, line of 5, expert answers', largest.times);
}
