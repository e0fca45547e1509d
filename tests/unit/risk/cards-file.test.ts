import { expect, it } from 'vitest';
import { armOf, bonusSites, pictured } from '../../../src/logic/games/risk/cards';
import { readCards } from '../../../src/logic/games/risk/map/cards-format';
import { readMapRecord } from '../../../src/logic/games/risk/map/library-map';
import { NO_DEMANDS } from '../../../src/logic/games/risk/missions';
import { STANDARD_RULES } from '../../../src/logic/games/risk/start-up';
import { inEnglish } from '../../support/english';
import { sure } from '../../support/results';
import { A, B, dealt, ring, RING, RING_TEXT } from '../../support/risk';

const TEXT = `; the ring's cards
[cards]
Cannon\t1
cavalry 2
Infantry 3
Infantry 7
wildcard

[missions]
0\t0 0\t2 0 0\tTake the East.
0\t0 0\t1 * 0
2\t5 2\t0 0 0\tDestroy PLAYER2.
0\t0 0\t3 0 0\tA continent that is not there.
`;

it('reads each card’s arm and territory, and each mission, and leaves out what the map lacks', () => {
  const { pack, missions, leftOut } = sure(readCards(TEXT, RING));
  expect(pack.map((card) => [armOf(card), pictured(card)])).toEqual([
    ['artillery', 0],
    ['cavalry', 1],
    ['infantry', 2],
    ['wild', -1],
  ]);
  expect(missions).toEqual([
    { ...NO_DEMANDS, continents: [1] },
    { ...NO_DEMANDS, continents: [0], anyContinents: 1 },
    { ...NO_DEMANDS, target: 1, territories: 5, armies: 2 },
  ]);
  expect(leftOut).toEqual([6, 13]);
  expect(bonusSites(ring('r1 r1 b1 b1 b1 b1'), pack)).toEqual([A, B]);
});

it.each([
  ['Windows line ends and a byte order mark', `\uFEFF${TEXT.replaceAll('\n', '\r\n')}`],
  ['capitals, and spaces at the ends', TEXT.toUpperCase().replaceAll('\n', ' \n ')],
  ['old Mac line ends and a Ctrl+Z', `${TEXT.replaceAll('\n', '\r')}\u001A`],
])('reads the same with %s', (_, text) => expect(readCards(text, RING)).toEqual(readCards(TEXT, RING)));

it.each([
  [RING_TEXT, 'It has neither a [cards] nor a [missions] section.'],
  ['[cards]\nTank 1', 'Line 2 is not a card: “Tank 1”.'],
  ['[missions]\n0 0 0 1 2', 'Line 2 is not a mission'],
  [`[cards]\n${'wildcard\n'.repeat(10_001)}`, 'It has more than 10,000 cards and missions.'],
])('refuses a bad file, and says why: %#', (text, reason) =>
  expect(inEnglish(readCards(text, RING).reason)).toContain(reason),
);

it('deals a map’s own missions and pack, and makes more missions when they run out', () => {
  const { pack, missions } = sure(readCards(TEXT, RING));
  const options = {
    map: { ...RING, cards: { pack, missions } },
    house: { ...STANDARD_RULES, mode: 'missions' },
  };
  for (let seed = 0; seed < 10; seed++) {
    const state = dealt({ ...options, roles: Array(4).fill('human') }, seed);
    const own = missions.map((mission) =>
      state.missions.some(
        (some) => String([some.continents, some.armies]) === String([mission.continents, mission.armies]),
      ),
    );
    expect([own, state.missions.length, state.missions[1].target === 1, state.deck]).toEqual([
      [true, true, true],
      4,
      false,
      pack,
    ]);
  }
});

it('are a library map’s only while it has the territories and continents that they count', () => {
  const record = (sizes) => ({
    name: 'Ring',
    text: RING_TEXT,
    pictures: {},
    cards: { name: 'ring.cards', text: TEXT, sizes },
  });
  expect(
    [
      [6, 2],
      [7, 2],
    ].map((sizes) => readMapRecord(record(sizes)).map.cards?.missions.length),
  ).toEqual([3, undefined]);
});
