import { describe, expect, it } from 'vitest';
import { score } from '../../../src/logic/games/connect4/score';
import { computer } from '../../../src/logic/match/players';
import { Replay } from '../../../src/logic/match/replay';
import { filtered, recordedLine } from '../../../src/logic/players/history';
import { historyCsv } from '../../../src/logic/players/history-export';
import { readResult, resultToKeep } from '../../../src/logic/players/result';
import { statisticsOf } from '../../../src/logic/players/statistics';
import { ranking, withResults } from '../../../src/logic/players/totals';
import { playOn } from '../../../src/logic/games/risk/bots/autoplay';
import { risk } from '../../../src/logic/games/risk/rules';
import { score as riskScore } from '../../../src/logic/games/risk/score';
import { replay } from '../../../src/logic/match/match';
import { clockTime, ordinal } from '../../../src/logic/text/words';
import { english } from '../../support/english';
import {
  ANN,
  BOB,
  CLUB,
  exportNames,
  gameOf,
  guest,
  LOST,
  resultFrom,
  seatOf,
  UNNAMED,
  WON,
} from '../../support/players';
import { sure } from '../../support/results';
import { matchOf } from '../../support/risk';

const DRAW = { outcome: { result: 'draw', reason: 'board-full' } };
const HELPED = { help: { hints: 0, undos: 1 } };
const [ann, bob] = [seatOf(ANN), seatOf(BOB)];

it.each([
  ['a win over Beginner', WON, { ...CLUB, level: 'beginner' }, {}, [5, 0]],
  ['a win over Club', WON, CLUB, {}, [15, 0]],
  ['a win over Expert', WON, { ...CLUB, level: 'expert' }, {}, [40, 0]],
  ['a loss', LOST, CLUB, {}, [0, 0]],
  ['a draw', WON, CLUB, DRAW, [8, 0]],
  ['a win with an undo', WON, CLUB, HELPED, [8, 0]],
  ['a draw with a hint', WON, CLUB, { ...DRAW, help: { hints: 2, undos: 0 } }, [4, 0]],
  ['a win over a friend, undo or not', LOST, bob, HELPED, [0, 10]],
  ['a draw with a friend', WON, bob, DRAW, [5, 5]],
  ['a set-up position', WON, CLUB, { start: { columns: [['red']] } }, [0, 0]],
])('scores %s at Connect 4', (_, keys, rival, fields, points) =>
  expect(score(gameOf(keys, [ann, rival], 'a', fields)).points).toEqual(points),
);

it('scores Risk by each opponent, and shares a draw only among those left', () => {
  const { save } = matchOf('human,human,aggressive,strategist,cheater');
  const ended = (outcome, owners = save.snapshot.owners) =>
    riskScore({ ...save, outcome, snapshot: { ...save.snapshot, owners } }).points;
  expect(ended({ result: 'win', winner: 1 })).toEqual([0, 105, 0, 0, 0]);
  expect(ended({ result: 'win', winner: 2 })).toEqual([0, 0, 0, 0, 0]);
  expect(ended({ result: 'draw' }, [0, 2])).toEqual([53, 0, 0, 0, 0]);
});

it('gives points to a result that version 1 stored', () => {
  const stored = {
    version: 1,
    id: 'a',
    owner: 'guest',
    game: 'risk',
    seats: [
      guest('You'),
      { kind: 'bot', name: 'Cheater', level: 'cheater' },
      { kind: 'bot', name: 'Random', level: 'random' },
    ],
    help: { hints: 0, undos: 0 },
    outcome: { result: 'win', winner: 0, reason: 'conquest' },
    moves: 90,
    startedAt: 1000,
    finishedAt: 5000,
  };
  expect(readResult(stored)).toEqual({
    ...stored,
    version: 3,
    seats: [UNNAMED, computer('cheater', 'cheater'), computer('random', 'random')],
    save: 'a',
    played: 4000,
    points: [55, 0, 0],
  });
  expect([readResult({ ...stored, version: 4 }), readResult({ ...stored, seats: [] })]).toEqual([null, null]);
});

describe('a history', () => {
  const results = [
    [WON, [ann, CLUB], 50],
    [WON, [ann, bob], 30],
    [WON, [ann, CLUB], 40],
    [LOST, [ann, guest('=1+1')], 5],
    [WON, [ann, CLUB], 45],
    [WON, [bob, ann], 70],
  ].map(([keys, seats, seconds], place) =>
    resultFrom(keys, seats, `g${place}`, { savedAt: place, played: seconds * 1000 }),
  );
  const ids = (filter) =>
    filtered(results, { who: null, game: null, verdict: null, ...filter })
      .map(({ id }) => id)
      .join(' ');

  it('ranks accounts by today’s names, and guests by theirs', () => {
    const lines = ranking(withResults([], results), [{ ...ANN, name: 'Annie' }, BOB], null, english);
    expect(
      lines.map(
        ({ rank, name, points, won, played }) => `${rank} ${english(name)} ${points} ${won}/${played}`,
      ),
    ).toEqual(['1 Annie 55 4/6', '2 =1+1 10 1/1', '2 Bob 10 1/2']);
    expect(ranking(withResults([], results), [ANN], 'risk', english)).toEqual([]);
  });

  it('is filtered by player, game and result', () => {
    expect([
      ids({ who: 'bob' }),
      ids({ who: 'ann', verdict: 'lost' }),
      ids({ game: 'risk' }),
      ids({ verdict: 'lost' }),
    ]).toEqual(['g1 g5', 'g3 g5', '', 'g1 g3 g5']);
  });

  it('has streaks, best times and average guesses', () => {
    const counted = results.slice(0, 5).map((result, place) => ({ ...result, guesses: place + 1 }));
    expect(statisticsOf(counted.toReversed())[0]).toEqual({
      who: 'ann',
      game: 'connect4',
      played: 5,
      won: 4,
      streak: 1,
      bestStreak: 3,
      bestTimes: [
        ['club', 40_000],
        ['two-players', 30_000],
      ],
      averageGuesses: 2.75,
    });
  });

  it('is written as CSV in which a name stays text', () => {
    expect(historyCsv([results[3]], exportNames([ANN]), () => 'today').slice(1)).toEqual([
      "today,Connect 4,Two players,Ann,'=1+1,lost,connected,0,8,0:00:05,0,0,,g3\r\n",
      "today,Connect 4,Two players,'=1+1,Ann,won,connected,10,8,0:00:05,0,0,,g3\r\n",
    ]);
  });
});

it('replays a long game to any move, and a damaged one as far as it goes', () => {
  const match = matchOf('aggressive,random');
  match.playAll(playOn({ state: match.state, seats: match.save.seats, seed: 1, played: 0 }, 200));
  const { start, log } = match.save;
  const whole = new Replay(risk, match.save);
  for (const moves of [0, 1, 63, 64, 65, 128, whole.length])
    expect(whole.frameAt(moves).view).toEqual(
      risk.view(sure(replay(risk, start, log.slice(0, moves))), null),
    );
  expect([
    whole.length,
    new Replay(risk, { ...match.save, log: log.with(5, { move: { type: 'end-turn' } }) }).length,
  ]).toEqual([log.length, 5]);
});

it('writes times and places', () => {
  expect([0, 61_900, 3_601_000].map((time) => clockTime(time))).toEqual(['0:00', '1:01', '1:00:01']);
  expect([1, 2, 3, 4, 10, 11, 13, 21, 112].map(ordinal).map(english).join()).toBe(
    '1st,2nd,3rd,4th,10th,11th,13th,21st,112th',
  );
});

it('lets a later ending earn more, unless the first gave the answer away', () => {
  const [lost, won] = [
    [0, 0],
    [45, 0],
  ].map((points) => ({ points, seats: [ann, CLUB] }));
  expect(resultToKeep(lost, won).points).toEqual([45, 0]);
  expect(resultToKeep({ ...lost, isFinal: true }, won).points).toEqual([0, 0]);
});

it('speaks to a nameless guest as you, and says when help halved the points', () => {
  const result = { ...resultFrom(WON, [UNNAMED, CLUB]), ...HELPED, points: [8, 0] };
  const highScores = ranking(withResults([], [result]), [], null, english);
  expect(english(recordedLine(result, { id: result.save }, highScores, []))).toBe(
    'Recorded in History. As a guest you earned 8 points (halved for help), and rank 1st with 8 in all.',
  );
});
