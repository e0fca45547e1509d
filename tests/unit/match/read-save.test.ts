import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { LEVELS } from '../../../src/logic/games/connect4/bot/levels';
import { connect4 } from '../../../src/logic/games/connect4/rules';
import { readSave, readSaveFile } from '../../../src/logic/match/read-save';
import { english } from '../../support/english';
import { matchOf } from '../../support/connect4';

const reader = { rules: connect4, levels: LEVELS };
const seats = [
  { kind: 'human', name: 'Zoë’s' },
  { kind: 'bot', name: 'Club', level: 'club' },
];
const { save } = matchOf('4 4 T3', seats);
const text = JSON.stringify(save, null, 2);

describe('a file', () => {
  it.each([
    ['UTF-8', Buffer.from(text)],
    ['a byte-order mark and CRLF', Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}\r\n`)],
    ['UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le')],
    ['big-endian UTF-16 with no mark', Buffer.from(text, 'utf16le').swap16()],
    ['Windows-1252', Buffer.from(text.replace('’', '\x92'), 'latin1')],
  ])('reads the same in %s', (_, bytes) => expect(readSaveFile(reader, bytes).value).toEqual(save));

  it.each([
    [' \n', 'The file is empty.'],
    ['<html>', 'It is not a Parlour saved game.'],
    ['null', 'It is not a Parlour saved game.'],
    [text.slice(0, 200), 'It is damaged: its text is cut short or garbled.'],
  ])('%#: is refused with the cause', (content, reason) => {
    expect(english(readSaveFile(reader, Buffer.from(content)).reason)).toBe(reason);
  });
});

describe('a record', () => {
  it.each([
    [{ game: 'chess' }, /another game \(chess\)/],
    [{ version: 99 }, /newer version/],
    [{ gameVersion: 99 }, /newer version/],
    [{ seats: [seats[0]] }, /number of players/],
    [{ seats: [seats[0], { ...seats[1], level: 'wizard' }] }, /unknown computer level/],
    [{ log: 'none' }, /damaged: .*log/],
    [{ snapshot: { ...save.snapshot, width: 5 } }, /pieces do not fit/],
    [
      { snapshot: { ...save.snapshot, outcome: { result: 'draw', reason: 'board-full' } } },
      /result does not match/,
    ],
  ])('%#: is refused with the cause', (change, reason) => {
    expect(english(readSave(reader, { ...save, ...change }).reason)).toMatch(reason);
  });

  it('is opened or refused, never thrown at, whatever one field holds', () => {
    const field = (record) => fc.constantFrom(...Object.keys(record));
    const outer = fc.tuple(field(save), fc.jsonValue()).map(([key, value]) => ({ ...save, [key]: value }));
    const inner = fc
      .tuple(field(save.snapshot), fc.oneof(fc.jsonValue(), fc.integer({ min: -1, max: 14 })))
      .map(([key, value]) => ({ ...save, snapshot: { ...save.snapshot, [key]: value } }));
    const answered = (record) => {
      const read = readSave(reader, record);
      expect(read.ok || english(read.reason).endsWith('.')).toBe(true);
    };
    fc.assert(fc.property(fc.oneof(outer, inner), answered), { seed: 1, numRuns: 2000 });
  });

  it('goes through the migrations that it has not had', () => {
    const migrations = ['a', 'b'].map((mark) => (old) => Object.assign({}, old, { owner: old.owner + mark }));
    const newer = { ...reader, rules: { ...connect4, migrations } };
    expect(readSave(newer, save).value).toMatchObject({ owner: 'guestab', gameVersion: 3 });
    expect(readSave(newer, { ...save, gameVersion: 2 }).value.owner).toBe('guestb');
  });
});
