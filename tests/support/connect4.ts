import { connect4, DEFAULT_OPTIONS } from '../../src/logic/games/connect4/rules';
import { Match } from '../../src/logic/match/match';
import { computer, human } from '../../src/logic/match/players';
import { Random } from '../../src/logic/match/random';
import { newSave } from '../../src/logic/match/save';
import { sure } from './results';

const COUNTERS = { r: 'red', y: 'yellow' };
const KINDS = { '': 'drop', B: 'blitz', T: 'bomb' };

export const FRIENDS = [human('', 'red'), human('', 'yellow')];
export const AGAINST_CLUB = [human('', 'you'), computer('club', 'club')];

export function opening(options = {}) {
  return sure(connect4.setUp({ ...DEFAULT_OPTIONS, ...options }, 0));
}

/** A position from a picture, top row first: r and y are counters, and a digit is a bomb's fuse. */
export function board(picture, changes = {}) {
  const rows = picture.trim().split(/\s+/).toReversed();
  const columns = rows[0].split('').map((_, column) =>
    rows
      .map((row) => row[column])
      .filter((mark) => mark !== '.')
      .map((mark) => COUNTERS[mark] ?? { fuse: Number(mark) }),
  );
  return { ...opening({ width: columns.length, height: rows.length }), columns, ...changes };
}

/** Moves as a player would key them: `4` drops in column 4, `B4` blitzes it and `T4` bombs it. */
export function moves(text) {
  return [...text.matchAll(/([BT]?)(\d+)/g)].map(([, key, column]) => ({
    kind: KINDS[key],
    column: column - 1,
  }));
}

export function step(state, text) {
  return sure(connect4.apply(state, moves(text)[0]));
}

export function play(state, text) {
  return moves(text).reduce((before, move) => sure(connect4.apply(before, move)).state, state);
}

export function matchOf(text = '', seats = FRIENDS, id = 'game') {
  const match = new Match(connect4, newSave(connect4, { id, now: 1, seed: 7, seats, start: opening() }));
  for (const move of moves(text)) sure(match.play(move));
  return match;
}

/** Thinking with no deadline, so that a search gives the same answer on any machine. */
export function unhurried(seed = 1) {
  return { random: Random.fromSeed(seed), outOfTime: () => false };
}

/** Options that cover every size of board. */
export function anyOptions(random) {
  const [width, height] = [4 + random.below(9), 4 + random.below(9)];
  const line = 3 + random.below(Math.min(6, Math.max(width, height)) - 2);
  return { width, height, line, specials: random.chance(0.8), first: 'random' };
}
