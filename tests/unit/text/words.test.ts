import { expect, it } from 'vitest';
import { counted, inWords, listed } from '../../../src/logic/text/words';

it('writes numbers and lists as prose', () => {
  expect([inWords(0), inWords(4), inWords(144)]).toEqual(['no', 'four', '144']);
  expect([counted(1, 'turn'), counted(2, 'turn')]).toEqual(['1 turn', '2 turns']);
  expect([listed([1]), listed([1, 2]), listed([1, 2, 3], 'or')]).toEqual(['1', '1 and 2', '1, 2 or 3']);
});
