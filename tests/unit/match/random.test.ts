import { createHash } from 'node:crypto';
import { expect, it } from 'vitest';
import { mixSeed } from '../../../src/logic/match/mix-seed';
import { Random } from '../../../src/logic/match/random';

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

const KEY = [1, 2, 3, 4, 5, 6, 7, 2 ** 32 - 1];

it('draws a key’s stream from SHA-256 of the key and a count, however often it is stored on the way', () => {
  const words = (count) => {
    const input = Buffer.alloc(36);
    [...KEY, count].forEach((word, place) => input.writeUInt32BE(word, 4 * place));
    const hash = createHash('sha256').update(input).digest();
    return Array.from({ length: 8 }, (_, place) => (hash.readInt32BE(4 * place) + 2 ** 31) % 256);
  };
  let { state } = Random.fromSeed(KEY);
  const drawn = Array.from({ length: 16 }, () => {
    const random = new Random(JSON.parse(JSON.stringify(state)));
    const byte = random.below(256);
    ({ state } = random);
    return byte;
  });
  expect(drawn).toEqual([...words(0), ...words(8)]);
});

it('gives another stream for every bit of a key', () => {
  const streams = Array.from({ length: 256 }, (_, bit) =>
    draw(Random.fromSeed(KEY.with(bit >> 5, KEY[bit >> 5] ^ (1 << (bit % 32))))).join(),
  );
  expect(new Set([...streams, draw(Random.fromSeed(KEY)).join()]).size).toBe(257);
});
