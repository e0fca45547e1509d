import { expect, it } from 'vitest';
import { groundsOf, strengthOf, threatTo } from '../../../src/logic/games/risk/lenses';
import { recap } from '../../../src/logic/games/risk/recap';
import { risk } from '../../../src/logic/games/risk/rules';
import { historyOf } from '../../../src/logic/host/frames';
import { Random } from '../../../src/logic/match/random';
import { trayPlace } from '../../../src/scenes/games/risk/tray-place';
import { english } from '../../support/english';
import { sure } from '../../support/results';
import {
  A,
  attack,
  B,
  C,
  CHEAT,
  D,
  END_ATTACKS,
  END_TURN,
  matchOf,
  occupy,
  place,
  ring,
  RING,
} from '../../support/risk';

const TRAY_SIZE = { width: 210, height: 126 };

it('grades strength, so that 21 armies look nothing like 1', () => {
  expect([1, 2, 4, 5, 10, 21, 50, 999_999].map(strengthOf)).toEqual([0, 1, 1, 2, 3, 4, 5, 5]);
});

it('measures a threat by the best attack that a border allows', () => {
  const state = ring('r4 b1 b1 b1 b9 b1');
  expect(
    [threatTo(state, D), threatTo(state, A), threatTo(state, C)].map((chance) => chance.toFixed(3)),
  ).toEqual(['0.916', '0.000', '0.000']);
  const alike = (lens, seat) =>
    groundsOf(state, lens, seat)
      .map((ground, _, all) => all.indexOf(ground))
      .join('');
  expect([
    alike('owner'),
    alike('continent'),
    alike('strength'),
    alike('threat', null),
    alike('threat', 0),
  ]).toEqual(['011111', '002222', '011141', '010101', '011111']);
});

function recapAfter(kinds, picture, roles, moves) {
  const match = matchOf(kinds, { map: RING, start: ring(picture, { roles }) });
  for (const move of [END_ATTACKS, END_TURN, ...moves]) sure(match.play(move));
  return english(recap(historyOf(risk, match.save, 0), match.state, match.save.seats, 0));
}

it('sums up what the others’ turns did to a player', () => {
  const after = (...moves) =>
    recapAfter(
      'human,easy',
      'r1 r1 b99 b1 b9 r1',
      ['human', 'computer'],
      [place(C, 3), ...moves, END_ATTACKS, END_TURN],
    );
  expect(after()).toBe('Nobody attacked you.');
  expect(after(attack(C, B), occupy(1))).toMatch(
    /^You were attacked by Easy\. B fell\. You no longer hold West\. You lost 1 army, and destroyed \d\.$/,
  );
  expect(recapAfter('human,cheater', 'r1 r1 r1 b1 b1 r1', ['human', 'cheater'], [CHEAT, CHEAT, CHEAT])).toBe(
    'You were attacked by Cheater. C and F fell.',
  );
});

it.each([
  [378, 190],
  [378, 440],
  [960, 620],
])('puts the dice beside a battle and never on it, on a stage of %i by %i', (width, height) => {
  const random = Random.fromSeed(width + height);
  for (let battle = 0; battle < 200; battle++) {
    const from = { x: 20 + random.below(width - 100), y: 20 + random.below(height - 100) };
    const to = { x: from.x + random.below(60), y: from.y + random.below(60) };
    const { x, y, scale } = trayPlace(TRAY_SIZE, {
      stage: { width, height },
      path: [from, to],
      margin: 30,
      bystanders: [from, to],
    });
    const gaps = [from, to].map((end) =>
      Math.max(
        Math.abs(end.x - x) - (scale * TRAY_SIZE.width) / 2,
        Math.abs(end.y - y) - (scale * TRAY_SIZE.height) / 2,
      ),
    );
    expect(scale).toBeGreaterThan(0.4);
    expect(Math.min(...gaps)).toBeGreaterThan(29.9);
    expect(Math.min(...gaps)).toBeLessThan(75);
  }
});
