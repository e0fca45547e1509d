import { describe, expect, it } from 'vitest';
import { MAX_REVIEW_PLIES, saveOf } from '../../../src/logic/games/chess/collection';
import { listGames, MAX_GAMES, readGame } from '../../../src/logic/games/chess/pgn';
import { MAX_PLIES } from '../../../src/logic/games/chess/pgn-text';
import { FORM, optionsOf, repairOf } from '../../../src/logic/games/chess/set-up';
import { begin } from '../../support/chess';
import { english } from '../../support/english';
import { sure } from '../../support/results';

const gamesOf = (text) => sure(listGames(Buffer.from(text)));
/** Each game's number of plies, or why it was refused. */
const pliesOf = (text) =>
  gamesOf(text)
    .map(readGame)
    .map((game) => (game.ok ? game.value.moves.length : english(game.reason)));

describe('Chess960 with no Variant tag', () => {
  const game = (rights) =>
    `[FEN "rknbbqnr/pppppppp/8/8/8/8/PPPPPPPP/RKNBBQNR w ${rights} - 0 1"]\n1. Nb3 Nb6 2. e3 e6 3. Be2 Be7`;

  it.each(['HAha', 'KQkq'])('is known by its start, with the rights %s', (rights) => {
    const [read] = gamesOf(`${game(rights)} 4. Bf3 Bf6 5. Qe2 Qe7 6. O-O-O *`).map(readGame);
    expect(sure(read)).toMatchObject({ isChess960: true, end: expect.stringContaining('/2KRB1NR b kq') });
    expect(pliesOf(`${game(rights)} 4. O-O-O *`)).toEqual([7]);
  });

  it('is not guessed from a later position, whose rights may just be wrong', () => {
    expect(pliesOf('[FEN "4k3/8/8/8/8/8/8/R4K1R w KQ - 0 1"] 1. O-O *')).toEqual([
      expect.stringContaining('add [Variant "Chess960"]'),
    ]);
  });
});

describe('two zeros at the end', () => {
  const ITALIAN = '1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5';

  it.each([
    [`[Result "0-0"]\n${ITALIAN} 0-0`, [6]],
    [`[Result "0-0"]\n${ITALIAN} 4. 0-0 0-0\n\n[Result "0-0"]\n0-0`, [7, 0]],
    [`[Result "0-0"]\n${ITALIAN} 4. 0-0`, [7]],
    [`[Result "1-0"]\n${ITALIAN} 0-0`, [7]],
    [`${ITALIAN} 0-0 *`, [7]],
    [`${ITALIAN} 4. 0 - 0 Nf6 5. d3 0-0`, [10]],
    [`${ITALIAN} 0-0`, [expect.stringContaining('could be castling or a double forfeit')]],
  ])('of %j', (text, plies) => expect(pliesOf(text)).toEqual(plies));
});

it.each([
  ...['1/2', '½', '½–½', '1/2 - 1/2', '0.5-0.5', '0,5:0,5'].map((typed) => [typed, '1/2-1/2']),
  ...['1:0', '1 - 0', '1—0', '1-O', '+:-', 'Black resigns. 1-0'].map((typed) => [typed, '1-0']),
  ['0-1.', '0-1'],
  ['-:-', '0-0'],
])('ends a game at the result %s', (typed, result) => {
  const games = gamesOf(`1. e4 e5 ${typed}\n1. d4`);
  expect(games).toMatchObject([{ moves: ['e4', 'e5'], result }, { moves: ['d4'] }]);
});

it.each(['<>', '--', '--!', 'Z0', 'pass', 'null'])('reads %s as a pass', (pass) =>
  expect(sure(readGame(gamesOf(`1. e4 ${pass} 2. d4 *`)[0])).moves).toEqual(['e2e4', '0000', 'd2d4']),
);

it.each(['±', '+-', '+/=', '=', '!?N', '‼', '†', '∞', '→', '⇆', '−+', '=/∞', ','])(
  'skips the sign %s, after a move or apart from it',
  (sign) => expect(pliesOf(`1. e4${sign} e5 ${sign.replace('N', ' N')} 2. Nf3 *`)).toEqual([3]),
);

it.each([
  ['[White "Ann"] [Black "Bob"] e4 e5 *', { White: 'Ann', Black: 'Bob' }],
  ['[Round 3]\n[Board 2]\n1. e4 e5 *', { Round: '3', Board: '2' }],
  [
    "[white 'Ann'] [BLACK “Bob”] [Site: Home] [Event \"Cup]\ne4 e5",
    { White: 'Ann', Black: 'Bob', Site: 'Home', Event: 'Cup' },
  ],
  ['[White "The "Rook""] e4 e5', { White: 'The "Rook"' }],
  ['[Site "C:\\"] [White "Ann"] e4 e5', { Site: 'C:\\', White: 'Ann' }],
  ['[Forwarded message]\nHere it is.\n[White "Ann"]\n1. e4 e5', { White: 'Ann' }],
])('reads the tags of %j', (text, tags) => {
  expect(gamesOf(text).map((game) => [Object.fromEntries(game.tags), game.moves])).toEqual([
    [tags, ['e4', 'e5']],
  ]);
});

describe('a pasted position', () => {
  const FIELDS = 'r3k2r/8/8/8/8/8/4P3/R3K2R b Kq -';

  it.each([
    [`${FIELDS} bm O-O-O; id "Test 1";`, '0 1'],
    [`${FIELDS} bm Rh1`, '0 1'],
    [`${FIELDS} hmvc 7; fmvn 30;`, '7 30'],
    [`${FIELDS} 7 30 ;D1 20 ;D2 400`, '7 30'],
    [`${FIELDS} 7 30`.replaceAll(' ', '_'), '7 30'],
    [`https://example.org/editor/${FIELDS} 7 30?color=white`.replaceAll(' ', '_'), '7 30'],
    [`FEN: "${FIELDS.replace('-', '–')} 7 30"`, '7 30'],
    [`[FEN "${FIELDS} 7 30"]`, '7 30'],
    [`${FIELDS.replace(' ', '\n')} 7 30`, '7 30'],
  ])('%j is read from a file and at set-up', (fen, counters) => {
    const [game, ...others] = gamesOf(fen);
    expect([game.isPosition, sure(readGame(game)).end, others]).toEqual([true, `${FIELDS} ${counters}`, []]);
    const setUp = FORM.read({ fen }).values;
    expect([begin(optionsOf(setUp)).first, repairOf(setUp)]).toEqual([`${FIELDS} ${counters}`, null]);
  });

  it('may be one of a file of them', () => {
    expect(pliesOf(`# Suite\n${FIELDS} id "1";\r\n\r\n8/8/8/8/8/8/8/8 w - - id "2";`)).toEqual([
      0,
      'Its FEN cannot be used. Its board is empty.',
    ]);
  });

  it('is not taken from a game that starts with one', () =>
    expect(pliesOf(`[FEN "${FIELDS}"] Kd8 *`)).toEqual([1]));
});

describe('a huge file', () => {
  it.each([
    ['blank lines in a comment', `1. e4 {${'\n'.repeat(2e6)}} e5`],
    ['a long comment', `1. e4 {${'word '.repeat(2e6)}} e5`],
    ['backslashes in a comment', `1. e4 {${'\\\\'.repeat(1e6)}} e5`],
    ['a long tag', `[Event "${'a'.repeat(9e6)}"] 1. e4 e5`],
    ['a long sign', `1. e4${'!'.repeat(2e6)} e5`],
  ])('is read in spite of %s', (_, text) => expect(pliesOf(text)).toEqual([2]));

  it('is refused if it has too many games', () => {
    expect(english(listGames(Buffer.from('e4*'.repeat(MAX_GAMES + 1))).reason)).toBe(
      'It has more than the limit of 500,000 games.',
    );
  });

  it('has a very long game checked, but not reviewed', () => {
    const shuffle = (plies) => 'Nf3 Nf6 Ng1 Ng8 '.repeat(plies / 4);
    expect(saveOf(gamesOf(shuffle(MAX_REVIEW_PLIES))[0]).ok).toBe(true);
    const tooLong = shuffle(MAX_REVIEW_PLIES + 4);
    expect(english(saveOf(gamesOf(tooLong)[0]).reason)).toBe(
      'It is longer than a review’s limit of 2,000 moves.',
    );
    expect(pliesOf(tooLong)).toEqual([MAX_REVIEW_PLIES + 4]);
    expect(pliesOf(`${shuffle(MAX_PLIES + 4)} * e4`)).toEqual([
      'It is longer than the limit of 100,000 moves.',
      1,
    ]);
  });
});
