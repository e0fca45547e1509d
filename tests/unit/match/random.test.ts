import { expect, it } from 'vitest';
import { mixSeed, Random } from '../../../src/logic/match/random';

const draw = (random) => Array.from({ length: 8 }, () => random.below(100));

it('keeps the sequence that saved games depend on', () => {
  expect([mixSeed(1, 2), ...draw(Random.fromSeed(1))].join()).toMatchInlineSnapshot(
    `"2522733193,87,68,35,43,50,93,4,0"`,
  );
});

it('carries on from a stored state', () => {
  const random = Random.fromSeed(3);
  draw(random);
  expect(draw(new Random(JSON.parse(JSON.stringify(random.state))))).toEqual(draw(random));
});

it('is fair on the first draw from neighbouring seeds', () => {
  const heads = Array.from({ length: 2000 }, (_, seed) => Random.fromSeed(seed).below(2)).filter(Boolean);
  expect(Math.abs(heads.length - 1000)).toBeLessThan(70);
});

it('shuffles into every order about equally', () => {
  const random = Random.fromSeed(1);
  const orders = Array.from({ length: 6000 }, () => random.shuffled(['a', 'b', 'c']).join(''));
  const counts = [...new Set(orders)].map((order) => orders.filter((other) => other === order).length);
  expect(counts.map((count) => Math.abs(count - 1000) < 100)).toEqual(Array(6).fill(true));
});
