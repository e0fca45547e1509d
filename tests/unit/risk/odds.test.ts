import { expect, it } from 'vitest';
import { Random } from '../../../src/logic/match/random';
import { fight, rollTable } from '../../../src/logic/games/risk/dice';
import { chanceInWords, conquestChance } from '../../../src/logic/games/risk/odds';
import { english } from '../../support/english';

it('counts the ways that three dice meet two', () => {
  expect(rollTable(3, 2).chances.map((chance) => Math.round(chance * 7776))).toEqual([2890, 2611, 2275]);
});

it('works out small battles as by hand', () => {
  expect(conquestChance(1, 1)).toBeCloseTo(15 / 36, 12);
  expect(conquestChance(2, 1)).toBeCloseTo(125 / 216 + (91 / 216) * (15 / 36), 12);
  expect(conquestChance(0, 1)).toBe(0);
});

it('agrees with the dice that the game rolls', () => {
  const random = Random.fromSeed(1);
  const fights = Array.from({ length: 40_000 }, () => fight(7, 6, 'all-out', 2, random));
  const mean = (measure) => fights.reduce((sum, one) => sum + measure(one), 0) / fights.length;
  expect(mean(({ defenderLost }) => Number(defenderLost === 6))).toBeCloseTo(conquestChance(7, 6), 2);
  expect(mean(({ attackerLost, expectedLoss }) => attackerLost - expectedLoss)).toBeCloseTo(0, 1);
});

it.each([820, 840, 855, 870, 900])(
  'estimates beyond 1,000 within two points of the exact odds, for %i',
  (attackers) => {
    expect(Math.abs(conquestChance(attackers, 1001) - conquestChance(attackers, 1000))).toBeLessThan(0.02);
  },
);

it('never claims a certainty, and says when it estimates', () => {
  expect([chanceInWords(1, 1), chanceInWords(50, 1), chanceInWords(1, 50)].map(english)).toEqual([
    '42%',
    'over 99%',
    'under 1%',
  ]);
  expect(english(chanceInWords(1710, 2000))).toMatch(/^about \d\d%$/);
});
