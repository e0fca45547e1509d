import { expect, it } from 'vitest';
import { endingOf, filtered } from '../../../src/logic/players/history';
import { historyCsv } from '../../../src/logic/players/history-export';
import { readResult } from '../../../src/logic/players/result';
import { statisticsOf } from '../../../src/logic/players/statistics';
import { parseTotals, ranking, totalsRecord, withResults } from '../../../src/logic/players/totals';
import { english, inEnglish } from '../../support/english';
import { exportNames } from '../../support/players';

const [ANN, COMPUTER] = [
  { kind: 'human', name: 'Ann' },
  { kind: 'bot', name: 'Computer', level: 'best' },
];

/** A game of Mastermind as a version 2 result. The first seat breaks the code. */
const stored = (finishedAt, seats, winner) =>
  readResult({
    version: 2,
    id: `game-${finishedAt}`,
    save: `game-${finishedAt}`,
    owner: 'guest',
    game: 'mastermind',
    seats,
    help: { hints: 0, undos: 0 },
    outcome: { result: 'win', winner, reason: winner === 0 ? 'solved' : 'out-of-tries' },
    points: [0, 0],
    moves: 5,
    startedAt: 0,
    finishedAt,
    played: 1000,
  });
const [BROKEN, UNBROKEN] = [stored(2, [COMPUTER, ANN], 0), stored(3, [COMPUTER, ANN], 1)];
const RESULTS = [stored(1, [ANN, COMPUTER], 0), BROKEN, UNBROKEN, stored(4, [ANN, COMPUTER], 0)];

it('counts watching the computer break a code as neither a loss nor a win', () => {
  expect(statisticsOf(RESULTS)).toMatchObject([{ played: 2, won: 2, streak: 2, bestStreak: 2 }]);
  expect(inEnglish(ranking(withResults([], RESULTS), [], null, english))).toMatchObject([
    { name: 'Ann', played: 2, won: 2 },
  ]);
});

it('keeps it in History, as watched', () => {
  const count = (verdict) => filtered(RESULTS, { who: null, game: null, verdict }).length;
  expect([null, 'won', 'lost'].map(count)).toEqual([4, 2, 0]);
  expect([endingOf(BROKEN, []), endingOf(UNBROKEN, [])].map(english)).toEqual([
    'The computer broke the code',
    'The computer did not break the code',
  ]);
  expect(historyCsv([BROKEN], exportNames(), String)[1]).toContain('Ann,Computer,watched,solved');
});

it('does not trust running totals that took it for a loss', () => {
  const totals = withResults([], [BROKEN]);
  const { who, game } = totals[0];
  expect(parseTotals([{ who, game, played: 1, won: 0, points: 0 }])).toBeNull();
  expect([parseTotals(totalsRecord(totals)), withResults(totals, [BROKEN], -1)]).toEqual([totals, []]);
});
