import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { detail } from '../../../src/logic/games/chess/commentary';
import { isDead } from '../../../src/logic/games/chess/dead-position';
import { fenOf, readFen } from '../../../src/logic/games/chess/fen';
import { legalMoves } from '../../../src/logic/games/chess/legality';
import { positionOf } from '../../../src/logic/games/chess/move-sequence';
import { chess } from '../../../src/logic/games/chess/rules';
import { Match, replay } from '../../../src/logic/match/match';
import { Random } from '../../../src/logic/match/random';
import { readSave } from '../../../src/logic/match/read-save';
import { act, begin, played } from '../../support/chess';
import { english } from '../../support/english';
import { sure } from '../../support/results';

const WALL = '8/8/4k3/1p1p1p1p/1P1P1P1P/4K3/8/8 w';
const control = { base: 60_000, increment: 0 };

it.each([
  ['a wall of pawns', WALL, true],
  ['bishops that can take a pawn', '3bk3/8/8/1p1p1p1p/1P1P1P1P/8/8/3BK3 w', false],
  ['bishops behind their own pawns', '2b1k3/8/8/1p1p1p1p/1P1P1P1P/8/8/2B1K3 w', true],
  ['a pawn with only spare moves', '8/8/4k3/1p1p1p1p/1P1P1P1P/4K3/1P6/8 w', true],
  ['a gap for a king', '8/8/4k3/3p1p1p/3P1P1P/4K3/8/8 w', false],
  ['a king behind the wall', '1K6/8/4k3/1p1p1p1p/1P1P1P1P/8/8/8 w', false],
  ['a pawn that can come up and be taken', '8/8/4k3/1p1p1p1p/1P1P1P1P/4K3/P7/8 w', false],
  ['a knight', '8/8/4k3/1p1p1p1p/1P1P1P1P/4K3/8/N7 w', false],
  ['a zigzag', '4k3/8/8/p1p1p1p1/PpPpPpPp/1P1P1P1P/8/4K3 b - -', true],
  ['a zigzag with a capture en passant', '4k3/8/8/p1p1p1p1/PpPpPpPp/1P1P1P1P/8/4K3 b - a3', false],
])('%s: %s is dead: %s', (_, fen, expected) => expect(isDead(positionOf(fen))).toBe(expected));

it('draws at the move that closes the wall', () => {
  const state = played('b4', begin({ fen: '8/8/4k3/1p1p1p1p/3P1P1P/4K3/1P6/8 w' }));
  expect([state.outcome, english(detail(state))]).toEqual([
    { result: 'draw', reason: 'dead-position' },
    expect.stringContaining('Dead position'),
  ]);
  expect(played('Kd3', begin({ fen: WALL, control })).outcome.reason).toBe('dead-position');
});

it.each([
  ['has to take the last piece', '7k/8/5K2/8/8/8/8/6Q1 w', 'Qg8', 'draw'],
  ['need not take it', '8/7k/5K2/8/8/8/8/6Q1 w', 'Qg6', 'win'],
])('a side that %s and runs out of time: %s %s is a %s', (_, fen, move, result) =>
  expect(act(played(move, begin({ fen, control })), { type: 'flag' }).outcome.result).toBe(result),
);

it('finds no mate, by trying every move, from walls that it calls dead', () => {
  const random = Random.fromSeed(1);
  const anyWall = () => {
    const squares = Array(64).fill('1');
    for (let file = random.below(2); file < 8; file += 1 + random.below(2)) {
      const square = 8 * (2 + random.below(3)) + file;
      [squares[square], squares[square + 8]] = ['p', 'P'];
    }
    for (const piece of ['k', 'K', random.pick(['1', 'P', 'p'])]) squares[random.below(64)] = piece;
    return readFen(`${squares.join('').match(/.{8}/g).join('/')} w`, false);
  };
  const dead = Array.from({ length: 3000 }, anyWall).filter((read) => read.ok && isDead(read.value));
  expect(dead.length).toBeGreaterThan(20);
  for (const { value: start } of dead.slice(0, 20)) {
    const reached = new Map([['', start]]);
    for (const position of reached.values())
      for (const move of legalMoves(position)) {
        const next = position.clone();
        next.play(move);
        const key = fenOf(next).replace(/ \d+ \d+$/, '');
        if (!reached.has(key)) reached.set(key, next);
      }
    expect([...reached.values()].filter((position) => position.isCheckmate()).map(fenOf)).toEqual([]);
  }
});

const fixture = (name) => JSON.parse(readFileSync(`tests/fixtures/${name}`, 'utf8'));
// The save format's own version 2 has no caption.
const upgraded = ({ caption: _caption, ...record }) => ({ ...record, version: 2 });

describe('a game of version 1 that went on in a dead position', () => {
  const record = fixture('chess-v1-dead-position.json');
  const save = sure(readSave({ rules: chess, levels: [] }, record));

  it('opens whole, and can be replayed, redone and undone', () => {
    expect(save).toMatchObject({ ...upgraded(record), gameVersion: 2 });
    expect(sure(replay(chess, save.start, save.log))).toEqual(save.snapshot);
    const match = new Match(chess, save);
    expect([match.redo().ok, match.state.plies.length, match.undo().ok, match.state]).toEqual([
      true,
      4,
      true,
      save.snapshot,
    ]);
  });

  it('is drawn when a flag falls', () =>
    expect(act(save.snapshot, { type: 'flag' }).outcome.result).toBe('draw'));
});

it('opens a game of version 2, with its clocks as they stood at the resignation', () => {
  const record = fixture('chess-v2.json');
  const save = sure(readSave({ rules: chess, levels: [] }, record));
  expect([save, sure(replay(chess, save.start, save.log)).spent]).toEqual([upgraded(record), 25_000]);
});
