import { expect, it } from 'vitest';
import { detail, narrate } from '../../../src/logic/games/connect4/commentary';
import { boardMoves } from '../../../src/logic/games/connect4/resignation';
import { tryingAgain, turningPoint } from '../../../src/logic/games/connect4/review';
import { conclusion } from '../../../src/logic/games/connect4/review-text';
import { connect4 } from '../../../src/logic/games/connect4/rules';
import { describeScore, score } from '../../../src/logic/games/connect4/score';
import { seatedAt } from '../../../src/logic/host/seats';
import { readSave } from '../../../src/logic/match/read-save';
import { Replay } from '../../../src/logic/match/replay';
import { matchScore } from '../../../src/logic/match/save';
import { headline } from '../../../src/logic/match/status';
import { resultOf, verdictOf } from '../../../src/logic/players/result';
import { AGAINST_CLUB, FRIENDS, matchOf, moves } from '../../support/connect4';
import { english } from '../../support/english';
import { sure } from '../../support/results';

function resigned(text, seat, seats = FRIENDS) {
  const match = matchOf(text, seats);
  sure(match.play({ kind: 'resign', seat }));
  return match;
}

it.each([
  [0, 'Yellow wins! Red resigned.', [0, 10], [0, 1]],
  [1, 'Red wins! Yellow resigned.', [10, 0], [1, 0]],
])('gives the game away when seat %i resigns, whoever is to move', (seat, words, points, wins) => {
  const { save, state } = resigned('4 T4 3', seat);
  const lines = [headline(state, seatedAt(FRIENDS)), detail(state, FRIENDS, {}, [])];
  expect(lines.map(english).join(' ')).toBe(words);
  expect(score(save)).toMatchObject({ points, moves: 3 });
  expect(english(describeScore(score(save)).note)).toBe('By resignation');
  expect([matchScore(save).wins, state.columns]).toEqual([wins, matchOf('4 T4 3').state.columns]);
});

it('is a loss with no points while the computer is thinking', () => {
  const { save } = resigned('4', 0, AGAINST_CLUB);
  const result = resultOf({ ...save, score: score(save) });
  expect([verdictOf(result, 0), result.points, result.moves]).toEqual(['lost', [0, 0], 1]);
});

it('is saved, replayed, undone and redone', () => {
  const match = resigned('4 4', 0, AGAINST_CLUB);
  const { save } = match;
  expect(sure(readSave({ rules: connect4, levels: ['club'] }, JSON.parse(JSON.stringify(save))))).toEqual(
    save,
  );
  expect(english(narrate(new Replay(connect4, save).frameAt(3).events, save.seats))).toBe('You resigned.');
  expect(english(match.play({ kind: 'resign', seat: 1 }).reason)).toBe('The game is over.');
  sure(match.undo());
  expect([match.state, matchScore(match.save).wins]).toEqual([matchOf('4 4').state, [0, 0]]);
  sure(match.redo());
  expect(match.state).toEqual(save.snapshot);
});

it('is no move in the review, which says how the game stood', () => {
  const { save } = resigned('4 4', 0);
  const ahead = { verdict: 'win', isProven: true, share: 90, moves: 5 };
  expect(boardMoves(save)).toEqual(moves('4 4'));
  expect(english(conclusion(save, [ahead], null))).toBe(
    'Red resigned in the last position. With best play red wins in 5 moves.',
  );
  expect([
    turningPoint(save, [{ drop: 40 }, null]),
    turningPoint(save, [{ drop: 40 }, { drop: 40 }]),
  ]).toEqual([0, null]);
  expect(sure(tryingAgain(save, 2)).snapshot).toEqual(matchOf('4').state);
});
