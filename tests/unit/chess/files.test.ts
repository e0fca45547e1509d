import { expect, it } from 'vitest';
import { pageOf, saveOf } from '../../../src/logic/games/chess/collection';
import { looksLikeFen } from '../../../src/logic/games/chess/fen-text';
import { gamesIn } from '../../../src/logic/games/chess/pgn-text';
import { writePgn } from '../../../src/logic/games/chess/pgn-write';
import { act, begin, FRIENDS, namesOf, played } from '../../support/chess';
import { inEnglish } from '../../support/english';
import { sure } from '../../support/results';

it('writes PGN with its clocks and its result', () => {
  const state = act(played('e4 e5', begin({ white: 1, control: { base: 180_000, increment: 2000 } }), 7000), {
    type: 'flag',
  });
  expect(writePgn(state, namesOf(FRIENDS), '2026.01.31')).toBe(`[Event "Casual game"]
[Site "Parlour"]
[Date "2026.01.31"]
[Round "-"]
[White "Bob"]
[Black "Ann"]
[Result "0-1"]
[TimeControl "180+2"]
[Termination "time forfeit"]

1. e4 {[%clk 0:03:00]} 1... e5 {[%clk 0:02:55]} 0-1
`);
});

it('reads back what it writes, with a set position, Chess960 and awkward names', () => {
  const state = played(
    'O-O-O O-O',
    begin({ fen: 'rk5r/pppppppp/8/8/8/8/PPPPPPPP/RK5R b KQkq - 0 9', isChess960: true }),
  );
  const seats = ['Zoë "Z" \\', '] [Event "x"]'].map((name) => ({ kind: 'human', name }));
  const [game, ...others] = gamesIn(writePgn(state, namesOf(seats), '2026.01.31'));
  expect(others).toEqual([]);
  expect(sure(saveOf(game))).toMatchObject({ seats, snapshot: state });
});

const exported = (text) => {
  const { snapshot, seats } = sure(saveOf([...gamesIn(text)][0]));
  return writePgn(snapshot, namesOf(seats), '2026.01.31');
};

it('exports an imported game with its own result and tags', () => {
  const text = `[Event "Tata Steel"]
[Site "Wijk aan Zee"]
[Date "1999.01.20"]
[Round "4"]
[White "A name that is a good deal longer than the forty letters of a seat"]
[Black "Topalov, Veselin"]
[Result "1-0"]
[WhiteFideId "4100018"]
[TimeControl "40/7200:3600"]
[Termination "adjudication"]

1. e4 d6 1-0
`;
  expect(exported(text)).toBe(text);
});

it.each([
  ['1. e4 e5 1/2', '[Result "1/2-1/2"]\n\n1. e4 e5 1/2-1/2'],
  ['[result "0:1"] 1. e4 e5', '[Result "0-1"]\n\n1. e4 e5 0-1'],
  ['[Result "0-0"] 1. e4 e5 0-0', '[Result "0-0"]\n\n1. e4 e5 *'],
  ['1. f3 e5 2. g4 Qh4', '[Result "0-1"]\n[Termination "normal"]\n\n1. f3 e5 2. g4 Qh4# 0-1'],
])('exports %s with its result, and invents no event or date', (text, ending) => {
  expect(exported(text)).toBe(
    `[Event "?"]\n[Site "?"]\n[Date "????.??.??"]\n[Round "?"]\n[White "White"]\n[Black "Black"]\n${ending}\n`,
  );
});

it('reads back a name that looks like the next tag', () => {
  const seats = ['a"] [Black "b', 'c\\'].map((name) => ({ kind: 'human', name }));
  const games = [...gamesIn(writePgn(played('e4'), namesOf(seats), '2026.01.31'))];
  expect(games.map((game) => sure(saveOf(game)).seats)).toEqual([seats]);
});

it('lists a bad game with its reason among the good ones, and searches without regard to accents', () => {
  const games = [
    ...gamesIn('[White "Réti"] [Date "1924.??.??"] 1. Nf3 *\n[White "B"] 1. e4 e4 *\n[Black "C"] 1. d4 *'),
  ];
  expect(inEnglish(pageOf(games, '', 2))).toEqual({
    matches: 3,
    listings: [
      { place: 0, players: 'Réti – Black', about: '1924', fault: null },
      { place: 1, players: 'B – Black', about: '', fault: 'Move 1… “e4” cannot be played. It is not legal.' },
    ],
  });
  expect(pageOf(games, '1924 reti', 9).listings.map(({ place }) => place)).toEqual([0]);
});

it('tells a FEN from PGN', () => {
  expect([`${begin().first}\n`, '8/8/8/8/8/8/8/8', '1. e4 e5 1/2-1/2'].map(looksLikeFen)).toEqual([
    true,
    true,
    false,
  ]);
});
