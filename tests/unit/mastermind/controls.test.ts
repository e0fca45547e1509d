import { describe, expect, it } from 'vitest';
import { control, emptyDraft, warning } from '../../../src/logic/games/mastermind/controls';
import { inEnglish } from '../../support/english';
import { begin, guessed } from '../../support/mastermind';

const guess = (code) => ({ type: 'guess', code });

describe('making a row', () => {
  const view = guessed('0123', ['4567', '0145']);
  const colours = (code) => Array.from(code, (digit) => ({ type: 'colour', colour: Number(digit) }));
  const after = (...intents) =>
    intents
      .flat()
      .reduce(({ selection }, intent) => control(view, selection, intent), { selection: emptyDraft(view) });

  it('says why an unfinished or invalid one is not played', () => {
    expect(inEnglish(after(colours('012'), { type: 'submit' }))).toMatchObject({
      refusal: 'The row needs 1 more peg.',
    });
    expect(inEnglish(after(colours('09')))).toMatchObject({
      refusal: expect.stringContaining('no peg “9”'),
      selection: { pegs: [0, null, null, null] },
    });
  });

  it('fills the hole that was emptied, and erases backwards', () => {
    expect(after(colours('0123'), { type: 'hole', hole: 1 }, colours('7')).selection.pegs).toEqual([
      0, 7, 2, 3,
    ]);
    expect(after(colours('012'), { type: 'erase' }, { type: 'erase' }).selection.pegs).toEqual([
      0,
      null,
      null,
      null,
    ]);
  });

  it('swaps by dragging, and removes a peg that is dragged off', () => {
    expect(
      after(
        colours('0123'),
        { type: 'drag', colour: 0, from: 0, to: 3 },
        { type: 'drag', colour: 1, from: 1, to: null },
      ).selection.pegs,
    ).toEqual([3, null, 2, 0]);
  });

  it('keeps held pegs for the next row, and through a copy', () => {
    const next = after(
      colours('0123'),
      { type: 'tool', tool: 'hold' },
      { type: 'hole', hole: 0 },
      { type: 'submit' },
    );
    expect(next).toMatchObject({
      move: guess('0123'),
      selection: { pegs: [0, null, null, null], cursor: 1, held: [0] },
    });
    expect(control(view, next.selection, { type: 'copy', row: 0 }).selection.pegs).toEqual([0, 5, 6, 7]);
  });

  it('crosses colours out without forbidding them', () => {
    const cross = { type: 'tool', tool: 'cross' };
    expect(after(cross, colours('455'), cross, colours('4')).selection).toMatchObject({
      crossed: [4],
      pegs: [4, null, null, null],
    });
  });

  it('names the rows that a guess contradicts, and allows it', () => {
    expect(
      ['0132', '1023', '4444'].map((code) => inEnglish(warning(view, after(colours(code)).selection))),
    ).toEqual([
      null,
      'This cannot be the secret: it contradicts row 2.',
      'This cannot be the secret: it contradicts rows 1 and 2.',
    ]);
    expect(after(colours('4444'), { type: 'submit' }).move).toEqual(guess('4444'));
  });
});

describe('a full row', () => {
  const view = begin({}, 1);
  const pegs = (digits) => Array.from(digits, (digit) => ({ type: 'colour', colour: Number(digit) }));
  const after = (...intents) =>
    intents.reduce((selection, intent) => control(view, selection, intent).selection, emptyDraft(view));

  it('is typed over from its first hole, around a held peg', () => {
    expect(after(...pegs('01234567')).pegs).toEqual([4, 5, 6, 7]);
    expect(after({ type: 'fill', code: '0123' }, ...pegs('45')).pegs).toEqual([4, 5, 2, 3]);
    expect(after(...pegs('01'), { type: 'hold' }, ...pegs('23456')).pegs).toEqual([4, 1, 5, 6]);
  });

  it('gives back the peg that was placed last', () => {
    expect(after(...pegs('0123'), { type: 'erase' }).pegs).toEqual([0, 1, 2, null]);
    expect(after(...pegs('01234'), { type: 'erase' }).pegs).toEqual([null, 1, 2, 3]);
  });
});
