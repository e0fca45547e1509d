import { describe, expect, it } from 'vitest';
import { control, initialSelection, intentOfKey } from '../../../src/logic/games/connect4/controls';
import { computer } from '../../../src/logic/match/players';
import { waitFor } from '../../../src/logic/match/status';
import { opening, play } from '../../support/connect4';
import { english, inEnglish } from '../../support/english';

function press(state, keys, wait) {
  const first = { selection: initialSelection(state) };
  return keys.reduce(({ selection }, key) => control(state, selection, intentOfKey(key), wait), first);
}

describe('keys', () => {
  it.each([
    [['3'], { kind: 'drop', column: 2 }],
    [['Enter'], { kind: 'drop', column: 3 }],
    [['ArrowLeft', 'ArrowLeft', ' '], { kind: 'drop', column: 1 }],
    [['End', 'ArrowRight', 'Enter'], { kind: 'drop', column: 6 }],
    [['b', '4'], { kind: 'blitz', column: 3 }],
    [['B', 'T', '1'], { kind: 'bomb', column: 0 }],
    [['t', 'Escape', '1'], { kind: 'drop', column: 0 }],
    [['t', 't', '1'], { kind: 'drop', column: 0 }],
  ])('%j plays %j', (keys, move) => expect(press(play(opening(), '4'), keys).move).toEqual(move));

  it('reach all twelve columns', () => {
    expect(['0', '-', '='].map((key) => press(opening({ width: 12 }), [key]).move.column)).toEqual([
      9, 10, 11,
    ]);
  });

  it('leave other keys alone', () =>
    expect(['Tab', 'x', 'constructor'].map(intentOfKey)).toEqual([null, null, null]));
});

describe('a refusal', () => {
  it('leaves the special armed', () => {
    expect(inEnglish(press(opening(), ['b', '2']))).toMatchObject({
      refusal: 'Column 2 is empty: nothing to Blitz.',
      selection: { armed: 'blitz' },
    });
  });

  it('comes on arming a special that is spent', () => {
    expect(english(press(play(opening(), 'T1 7'), ['t']).refusal)).toBe(
      'You have already used your Time Bomb.',
    );
  });

  it.each(['4', 'b'])('answers %s during the computer’s turn', (key) => {
    const wait = waitFor(computer('club', 'club'));
    expect(english(press(opening(), [key], wait).refusal)).toBe('Wait for Club to move.');
  });
});
