import { expect, it } from 'vitest';
import { listOf, msg } from '../../../src/logic/text/message';
import { inWords } from '../../../src/logic/text/words';
import { english } from '../../support/english';

const turns = (count) => msg('{count, plural, one {# turn} other {# turns}}', { count });

it('writes numbers and lists as prose', () => {
  expect([inWords(0), inWords(4), inWords(144)].map(english)).toEqual(['no', 'four', '144']);
  expect([turns(1), turns(2)].map(english)).toEqual(['1 turn', '2 turns']);
  expect([listOf([1]), listOf([1, 2]), listOf([1, 2, 3], 'or')].map(english)).toEqual([
    '1',
    '1 and 2',
    '1, 2 or 3',
  ]);
});
