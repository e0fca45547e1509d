import { describe, expect, it } from 'vitest';
import { connect4, DEFAULT_OPTIONS } from '../../../src/logic/games/connect4/rules';
import { board, moves, opening, play, step } from '../../support/connect4';
import { english, inEnglish } from '../../support/english';

const win = (winner, reason = 'connected') => ({ result: 'win', winner, reason });
const columnsOf = (picture) => board(picture).columns;

describe('setting up', () => {
  it.each([
    [{ width: 3 }, /4 to 12/],
    [{ height: 13 }, /4 to 12/],
    [{ width: 7.5 }, /4 to 12/],
    [{ line: 2 }, /3 to 6/],
    [{ line: 7 }, /3 to 6/],
    [{ width: 4, height: 4, line: 5 }, /fit/],
  ])('refuses %j', (options, reason) => {
    expect(english(connect4.setUp({ ...DEFAULT_OPTIONS, ...options }, 0).reason)).toMatch(reason);
  });

  it('lets the seed toss for the first move', () => {
    const firsts = [0, 1, 2, 3, 4, 5, 6, 7].map(
      (seed) => connect4.setUp({ ...DEFAULT_OPTIONS, first: 'random' }, seed).value.turn,
    );
    expect(new Set(firsts)).toEqual(new Set([0, 1]));
  });
});

describe('lines', () => {
  it.each([
    ['across', '1 1 2 2 3 3 4'],
    ['upright', '1 2 1 2 1 2 1'],
    ['rising', '1 2 2 3 3 4 3 4 4 7 4'],
    ['falling', '7 6 6 5 5 4 5 4 4 1 4'],
    ['longer than needed', '1 1 2 2 4 4 5 5 3'],
  ])('wins with one %s', (_, keys) => expect(play(opening(), keys).outcome).toEqual(win(0)));

  it('uses the chosen length', () => {
    expect(play(opening({ line: 3 }), '1 1 2 2 3').outcome).toEqual(win(0));
    expect(play(opening({ line: 5 }), '1 1 2 2 3 3 4').outcome).toBeNull();
  });

  it('does not count a bomb, or run off one column into the next', () => {
    expect(play(board('.... .... .... r3r.'), '4').outcome).toBeNull();
    expect(play(board('.... r... yr.. yr..'), '1').outcome).toBeNull();
  });

  it('draws on a full board, unless the last counter wins', () => {
    expect(play(board('.ryy yyrr rryy yyrr'), '1').outcome).toEqual({ result: 'draw', reason: 'board-full' });
    expect(play(board('.rrr yyry rryy yyrr'), '1').outcome).toEqual(win(0));
  });
});

describe('Blitz', () => {
  it('empties a column and takes the turn', () => {
    const after = play(board('.... .y.. .r.. ryr.'), 'B2');
    expect(after).toMatchObject({ columns: columnsOf('.... .... .... r.r.'), turn: 1 });
    expect(after.stock.map(({ blitz }) => blitz)).toEqual([false, true]);
  });

  it('defuses a bomb, even on its last turn', () => {
    const { state, events } = step(board('.... .... .1.. ryr.'), 'B2');
    expect(state.columns).toEqual(columnsOf('.... .... .... r.r.'));
    expect(events.map(({ type }) => type)).toEqual(['blitzed']);
  });

  it('burns the fuse of a bomb elsewhere', () => {
    expect(play(board('.... .... .... 2..y'), 'B4').columns).toEqual(columnsOf('.... .... .... 1...'));
  });
});

describe('Time Bomb', () => {
  it('goes off after the opponent, the owner and the opponent have moved', () => {
    const fuses = ['T1', 'T1 7', 'T1 7 7', 'T1 7 7 7'].map(
      (keys) => play(opening(), keys).columns[0][0]?.fuse,
    );
    expect(fuses).toEqual([3, 2, 1, undefined]);
  });

  it('clears the eight cells around it, and what was above falls', () => {
    const before = board(`
      ..y...
      .ryr..
      .yry..
      rr1yr.
      yyrry.
      ryyry.`);
    expect(play(before, '6').columns).toEqual(
      columnsOf(`
      ......
      ......
      ......
      r.y.r.
      yryry.
      ryyryr`),
    );
  });

  it('is cut off by the edges, and takes the counter just played', () => {
    expect(play(board('.... .... y... 1r.y'), '2').columns).toEqual(columnsOf('.... .... .... ...y'));
  });

  it('keeps a fuse for each bomb', () => {
    expect(play(opening(), 'T1 T7 4 4').columns).toMatchObject({ 0: [], 6: [{ fuse: 1 }] });
  });

  it('sets off a bomb that it reaches, even one just dropped', () => {
    const { state, events } = step(board('..... ..... ..... 1.ryr'), 'T2');
    expect(state.columns).toEqual(columnsOf('..... ..... ..... ...yr'));
    expect(events.find(({ type }) => type === 'exploded').blasts).toHaveLength(2);
  });

  it('falls with its column, still burning', () => {
    expect(play(board('.... 3... r... 1...'), '4').columns).toEqual(columnsOf('.... .... .... 2..r'));
  });
});

describe('the order after a turn', () => {
  it('lets the mover’s line win before the blast', () => {
    const { state, events } = step(board('.... .... .1.. rrr.'), '4');
    expect(state.outcome).toEqual(win(0));
    expect(events.map(({ type }) => type)).toEqual(['dropped', 'ended']);
  });

  it('gives the game to a line made by the fall, whoever moved', () => {
    const before = board('yy.... rr.... 1y.... rryy..');
    expect(play(before, '6').outcome).toEqual(win(1, 'fell-into-line'));
  });

  it('draws when the fall makes a line for both', () => {
    const before = board('rr.... yy.... ry.... 1rrr.. ryyy..');
    expect(play(before, '6').outcome).toEqual({ result: 'draw', reason: 'both-connected' });
  });

  it('goes on when a blast reopens a full board', () => {
    expect(play(board('.ryy yyrr rryy yyr1'), '1').outcome).toBeNull();
  });
});

describe('refusals', () => {
  it.each([
    [board('r... y... r... y...'), '1', 'Column 1 is full.'],
    [board('r... y... r... y...'), 'T1', 'Column 1 is full.'],
    [opening(), '8', 'There is no column 8. Choose from 1 to 7.'],
    [opening(), 'B3', 'Column 3 is empty: nothing to Blitz.'],
    [board('...y yyrr rryy yyrr'), 'T1', 'A Time Bomb needs at least four empty cells on the board.'],
    [play(opening(), 'T1 7'), 'T2', 'You have already used your Time Bomb.'],
    [play(opening(), '1 1 B1 2'), 'B2', 'You have already used your Blitz.'],
    [opening({ specials: false }), 'T1', 'Blitz and Time Bomb are switched off in this game.'],
    [play(opening(), '1 2 1 2 1 2 1'), '3', 'The game is over.'],
  ])('%#: names the cause', (state, key, reason) => {
    expect(inEnglish(connect4.apply(state, moves(key)[0]))).toEqual({ ok: false, reason });
  });

  it('allows a bomb with exactly four empty cells', () => {
    expect(play(board('.... yyrr rryy yyrr'), 'T1').columns[0][3]).toEqual({ fuse: 3 });
  });
});
