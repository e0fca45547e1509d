import { expect, it } from 'vitest';
import { playOn } from '../../../src/logic/games/risk/bots/autoplay';
import { condensed } from '../../../src/logic/games/risk/narration';
import { reportOn, turningPoint } from '../../../src/logic/games/risk/review';
import { TurnReplay } from '../../../src/logic/games/risk/turn-replay';
import { english, inEnglish } from '../../support/english';
import { sure } from '../../support/results';
import { A, attack, B, builtIn, END_ATTACKS, END_TURN, F, matchOf, occupy, ring } from '../../support/risk';

const turnsIn = (save) => new TurnReplay(save).turns;

function reportOf(picture, ...moves) {
  const match = matchOf('human,aggressive', { start: ring(picture) });
  sure(match.playAll(moves));
  return inEnglish(reportOn(match.save, { state: match.save.start, played: 0 }, turnsIn(match.save)[0]));
}

it('tells what a turn took, completed and broke, and what it cost', () => {
  const { taken, text } = reportOf('r30 b1 b1 b1 b1 b1', attack(A, B), occupy(5), END_ATTACKS, END_TURN);
  expect(taken).toEqual([B]);
  expect(text).toMatch(/^You took B\. That completed West\. The attacks destroyed 1 army and cost \d/);
  expect(reportOf('r30 r1 b1 b1 b1 b1', attack(A, F), occupy(5), END_ATTACKS, END_TURN).text).toContain(
    'Aggressive lost the bonus for East.',
  );
  expect(reportOf('r30 r1 b1 b1 b1 b1', END_ATTACKS, END_TURN).text).toBe('You made no attack.');
});

it('accounts for every territory of a whole game, turn by turn', () => {
  const match = matchOf('strategist,aggressive,random', { map: builtIn('three-isles') });
  const { snapshot: state, seats, seed } = match.save;
  sure(match.playAll(playOn({ state, seats, seed, played: 0 }, Infinity)));
  const turns = turnsIn(match.save);
  expect(turns.at(-1).state).toEqual(match.state);
  const reports = turns.slice(1).map((start, turn) => reportOn(match.save, turns[turn], start));
  for (const [turn, { seat, taken }] of reports.entries())
    expect(turns[turn + 1].territories[seat] - turns[turn].territories[seat]).toBe(taken.length);
  expect(english(reports.at(-1).text)).toMatch(/eliminated .* The whole map is conquered\.$/);
});

it('reviews a game that was resigned in the start-up', () => {
  const match = matchOf('human,aggressive');
  sure(match.play({ type: 'resign', seat: 0 }));
  expect(turnsIn(match.save).map(({ state }) => state)).toEqual([match.state]);
});

it.each([
  ['3-3 4-2 2-4 3-3 4-2 6-0', 4],
  ['4-2 5-1 6-0', null],
  ['3-3 2-4', null],
])('finds where the winner of %s took the lead for good', (game, turn) => {
  const turns = game.split(' ').map((start) => ({ territories: start.split('-').map(Number) }));
  expect(turningPoint({ outcome: { result: 'win', winner: 0 } }, turns)).toBe(turn);
});

it('tells a run of placements as one for each player, and keeps a trade between two runs', () => {
  const placed = (seat, ...pairs) => ({
    type: 'placed',
    seat,
    placements: pairs.map(([territory, armies]) => ({ territory, armies })),
  });
  const traded = { type: 'traded', seat: 0 };
  expect(
    condensed([placed(0, [A, 1]), placed(1, [F, 1]), placed(0, [A, 1], [B, 2]), traded, placed(0, [A, 4])]),
  ).toEqual([placed(0, [A, 2], [B, 2]), placed(1, [F, 1]), traded, placed(0, [A, 4])]);
});
