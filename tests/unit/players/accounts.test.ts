import { scryptSync } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { human } from '../../../src/logic/match/players';
import { emailFault, nameFault, twinOf, withEmail } from '../../../src/logic/players/accounts';
import { plainCode, recoveryCode } from '../../../src/logic/players/recovery';
import { chosen, readSeating, seated, seatingQuery } from '../../../src/logic/players/seating';
import { hashSecret, isSecret } from '../../../src/logic/players/secrets';
import { english, inEnglish } from '../../support/english';
import { account, ANN, BOB, CLUB, seatOf } from '../../support/players';

it.each(['ann@example.com', '  ANN@Example.COM\t'])('knows the email %j', (email) =>
  expect(withEmail([BOB, ANN], email)).toBe(ANN),
);

it('tells accounts apart by email, and children by name', () => {
  const child = account('Sam', null);
  expect([twinOf([ANN], account('Ann', 'a@b.c')), twinOf([ANN], account('Ann', null))]).toEqual([
    undefined,
    undefined,
  ]);
  expect(twinOf([child], account(' SAM', null))).toBe(child);
});

it.each(['', 'ann', 'ann@', '@b.c', 'a@b', 'a@b.', 'a@@b.c', 'a b@c.d', 'a@b..c', 'a@b.c, d@e.f'])(
  'refuses the email %j',
  (email) => expect(english(emailFault(email))).toMatch(/email address/),
);

it.each([' a+tag@b.co.uk ', 'o’neil@例え.jp'])('takes the email %j', (email) =>
  expect(emailFault(email)).toBeNull(),
);

it('takes any name that is not blank or too long', () => {
  expect(
    ['李', '👨‍👩‍👧‍👦', '<img src=x onerror=alert(1)>', ' \u200B', 'x'.repeat(41)].map(nameFault).map(inEnglish),
  ).toEqual([null, null, null, 'Enter a name.', 'A name can have at most 40 characters.']);
});

it('hashes a password as Node’s own scrypt does, however its accents are composed', () => {
  const salt = '0123456789abcdef'.repeat(2);
  const hashed = hashSecret('cafe\u0301 ', salt);
  const cost = { N: 2 ** 15, r: 8, p: 3 };
  const hash = scryptSync('café ', Buffer.from(salt, 'hex'), 32, { ...cost, maxmem: 2 ** 26 }).toString(
    'hex',
  );
  expect(hashed).toEqual({ ...cost, salt, hash });
  expect([isSecret('café ', hashed), isSecret('café', hashed)]).toEqual([true, false]);
});

it('reads a recovery code however it was copied down', () => {
  const code = recoveryCode(Uint8Array.of(0, 1, 33, 10, 31, 255, 32, 9));
  expect([code, plainCode(' oIl a zz O9')]).toEqual(['011A-ZZ09', plainCode(code)]);
});

describe('seating', () => {
  const table = [CLUB, human('', 'red'), human('', 'yellow')];
  const sit = (seating, me = 'ann') => seated(table, seating, [ANN, BOB], me);

  it('puts whoever is signed in first among the humans', () => {
    expect([sit([]), sit([], 'guest')]).toEqual([table.with(1, seatOf(ANN)), table]);
  });

  it('leaves a seat that a link names to its guest', () =>
    expect(sit(readSeating({}, ['', 'Zoë']))).toEqual(table));

  it('seats nobody twice, and nobody who has gone', () => {
    expect(sit(chosen(chosen([], 1, 'ann'), 2, 'ann'))).toEqual(table.with(2, seatOf(ANN)));
    expect(sit(chosen([], 2, 'ann'))).toEqual(table.with(2, seatOf(ANN)));
    expect(sit([null, 'bob', 'bob'])).toEqual(table.with(1, seatOf(BOB)));
    expect(sit([null, 'eve'])).toEqual(table);
  });

  it('is remembered', () =>
    expect(readSeating(seatingQuery([undefined, null, 'bob']), []).slice(0, 3)).toEqual([
      undefined,
      null,
      'bob',
    ]));
});
