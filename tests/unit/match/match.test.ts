import { describe, expect, it } from 'vitest';
import { connect4 } from '../../../src/logic/games/connect4/rules';
import { canRedo, Match } from '../../../src/logic/match/match';
import { matchScore } from '../../../src/logic/match/save';
import { resultOf } from '../../../src/logic/players/result';
import { AGAINST_CLUB, matchOf, moves } from '../../support/connect4';
import { english } from '../../support/english';

describe('undo and redo', () => {
  it('take back one move between people, blast and all', () => {
    const match = matchOf('1 T2 3 3 3');
    const blown = match.state;
    match.undo();
    expect(match.state).toEqual(matchOf('1 T2 3 3').state);
    match.redo();
    expect(match.state).toEqual(blown);
  });

  it('take the computer’s reply along', () => {
    const match = matchOf('1 2 3 4', AGAINST_CLUB);
    match.undo();
    match.undo();
    expect(match.save.log).toEqual([]);
    match.redo();
    expect(match.state).toEqual(matchOf('1 2').state);
  });

  it('forget the undone moves once another is played', () => {
    const match = matchOf('1 2');
    match.undo();
    match.play(moves('5')[0]);
    expect(canRedo(match.save)).toBe(false);
  });

  it('say when there is nothing to do', () => {
    expect([matchOf().undo().reason, matchOf().redo().reason].map(english)).toEqual([
      'There is nothing to undo.',
      'There is nothing to redo.',
    ]);
  });

  it('stop at a move that revealed something', () => {
    const match = new Match({ ...connect4, reveals: ({ type }) => type === 'blitzed' }, matchOf().save);
    for (const move of moves('1 B1 2')) match.play(move);
    expect([match.undo().ok, english(match.undo().reason)]).toEqual([
      true,
      expect.stringContaining('cannot be undone'),
    ]);
  });
});

describe('the record', () => {
  it('counts help, and undo refunds none', () => {
    const match = matchOf('1');
    match.countHint();
    match.undo();
    expect(match.save.help).toEqual({ hints: 1, undos: 1 });
  });

  it('scores a finished game, until it is undone', () => {
    const match = matchOf('1 2 1 2 1 2 1');
    expect(matchScore(match.save)).toEqual({ wins: [1, 0], draws: 0 });
    expect(resultOf(match.save)).toMatchObject({ moves: 7, outcome: { winner: 0 } });
    match.undo();
    expect([matchScore(match.save), resultOf(match.save)]).toEqual([{ wins: [0, 0], draws: 0 }, null]);
  });

  it('scores a draw', () => {
    const drawn = { series: { wins: [2, 1], draws: 1 }, outcome: { result: 'draw' } };
    expect(matchScore(drawn)).toEqual({ wins: [2, 1], draws: 2 });
  });
});

it('tells observers of changes, not of refusals, until they leave', () => {
  const match = matchOf();
  const causes = [];
  const leave = match.subscribe(({ cause }) => causes.push(cause));
  for (const move of moves('1 9')) match.play(move);
  match.undo();
  leave();
  match.redo();
  expect(causes).toEqual(['played', 'undone']);
});

it('plays all of a batch as one change, or none of it', () => {
  const match = matchOf();
  const changes = [];
  match.subscribe((change) => changes.push(change));
  expect(match.playAll(moves('1 2 9')).ok).toBe(false);
  match.playAll(moves('1 2 3'), { seats: AGAINST_CLUB });
  expect(changes).toMatchObject([
    { steps: Array(3).fill({ events: { length: 1 } }), save: { log: { length: 3 }, seats: AGAINST_CLUB } },
  ]);
});
