import { describe, expect, it } from 'vitest';
import { explain, hint } from '../../../src/logic/games/connect4/coach';
import { forecast } from '../../../src/logic/games/connect4/forecast';
import { board, moves, opening, play, unhurried } from '../../support/connect4';
import { english } from '../../support/english';

const plain = (keys) => play(opening({ specials: false }), keys);
const why = (state, key) => english(explain(state, { move: moves(key)[0], forced: null }));

describe('a hint', () => {
  it.each([
    [plain('1 1 2 2 3 3'), 'Play column 4. That makes four in a row and wins.'],
    [plain('1 1 2 2 3'), 'Play column 4. It stops red from winning in column 4.'],
    [
      plain('2 2 3 3'),
      'Play column 4. It threatens to win in both columns 1 and 5. Whatever the reply, you can force a win within two moves, counting this one.',
    ],
  ])('%#: gives the move and its reason', (state, text) =>
    expect(english(hint(state, unhurried()).text)).toBe(text),
  );

  it('admits a lost position', () => {
    expect(english(hint(plain('2 2 3 3 4'), unhurried()).text)).toMatch(
      /^Play column [15]\. Red can win in columns 1 and 5, and you can block only one\.$/,
    );
  });

  it.each([1, 2, 3])('opens in the middle (seed %i)', (seed) => {
    expect(hint(opening(), unhurried(seed)).move).toEqual(moves('4')[0]);
  });
});

describe('an explanation', () => {
  it.each([
    [opening(), '4', 'More lines pass through the middle than anywhere else.'],
    [plain('1 7 2 7'), '3', 'You then threaten to win in column 4, so yellow must answer.'],
    [plain('1 7 1 7'), '1', 'You then threaten to win on top of it, so yellow must answer.'],
    [
      board('...... ...... rr.... yyr..y'),
      '3',
      'It sets a trap: if yellow builds column 4 to one high, you win on top.',
    ],
    [board('....... ....... yyy.... ryr...r'), '6', 'It is safe, while column 4 would let yellow win.'],
    [board('.... .y.. .3.. ry..'), 'B2', 'It defuses the bomb and clears two yellow counters.'],
    [
      play(opening(), 'T4'),
      '1',
      'It is clear of the blast. A counter played in column 3, 4 or 5 would be blown up.',
    ],
    [
      board('rr.... yy.... 1r.... yyrr..'),
      '6',
      'The bomb then goes off, and your counters fall into a winning line.',
    ],
    [board('yy.... rr.... 1y.... rryy..'), 'B1', 'It stops the blast from dropping yellow into a line.'],
  ])('%#: names what the move does', (state, key, reason) =>
    expect(why(state, key)).toContain(`. ${reason}`),
  );
});

describe('the forecast', () => {
  it('is silent with no bomb', () => expect(forecast(opening())).toBeNull());

  it('counts the loss, and warns of a chain and of a line', () => {
    expect(english(forecast(board('.... .... .... 23ry')))).toBe(
      'As things stand, the blast will clear one red counter, setting off the other bomb too.',
    );
    expect(english(forecast(board('yy.... rr.... 1y.... rryy..')))).toMatch(
      /The fall would then give yellow a line\.$/,
    );
  });
});
