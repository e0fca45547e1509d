import { describe, expect, it } from 'vitest';
import { CATALOGUE } from '../../../src/app/games/catalogue';
import { originOfDaily } from '../../../src/logic/match/daily';
import { computer, human, playerName } from '../../../src/logic/match/players';
import { resultText } from '../../../src/logic/players/history';
import { gameTitle, readEnvelope, readNamedGame } from '../../../src/logic/players/named';
import { whoIn } from '../../../src/logic/players/people';
import { readResult } from '../../../src/logic/players/result';
import { device } from '../../support/device';
import { english, inEnglish } from '../../support/english';
import { CLUB, gameOf, guest, UNNAMED, WON } from '../../support/players';

const bot = (name, level, player) => ({ kind: 'bot', name, level, ...(player && { player }) });
const oldSave = (seats, fields = {}) => ({
  ...gameOf(WON, seats),
  version: 1,
  caption: 'You win!',
  ...fields,
});
const oldResult = (game, fields) => ({
  version: 2,
  id: 'a',
  save: 'a',
  owner: 'guest',
  game,
  seats: [guest('Ann')],
  help: { hints: 0, undos: 0 },
  outcome: { result: 'win', winner: 0, reason: 'solved' },
  points: [0],
  moves: 1,
  startedAt: 0,
  finishedAt: 1,
  played: 1,
  ...fields,
});

async function shown(result) {
  const { describeScore } = await CATALOGUE.find(({ id }) => id === result.game).loadGame();
  return inEnglish(resultText(result, { describeScore: (_, score) => describeScore(score) }));
}

it.each([
  [guest('You'), UNNAMED],
  [guest('Player 2'), human('', 'player', 2)],
  [guest('Pink'), human('', 'pink')],
  [guest('Club'), guest('Club')],
  [guest('constructor'), guest('constructor')],
  [
    { ...guest('Red'), player: 'red' },
    { ...guest('Red'), player: 'red' },
  ],
  [
    { ...guest('Deleted player'), player: 'deleted' },
    { ...human('', 'deleted'), player: 'deleted' },
  ],
  [bot('Level 8', '8'), computer('8', 'level', 8)],
  [bot('Aggressive 2', 'aggressive'), computer('aggressive', 'aggressive', 2)],
  [bot('Blue', 'random'), computer('random', 'blue')],
  [bot('Zoë', 'random'), bot('Zoë', 'random')],
  [bot('Expert', 'random', 'ann'), bot('Expert', 'random', 'ann')],
])('upgrades the seat %j, which reads as it did', (old, upgraded) => {
  const [seat] = readEnvelope(oldSave([old, CLUB])).seats;
  expect([seat, english(playerName(seat)), whoIn(seat)]).toEqual([upgraded, old.name, whoIn(old)]);
});

it('keeps the origin of an unnamed guest’s daily game', () => {
  const origin = (seat) => originOfDaily('sudoku', { year: 2026, month: 12, day: 27 }, seat);
  expect([UNNAMED, guest('You')].map(origin)).toEqual(Array(2).fill('sudoku-2026-12-27-2394007504'));
  expect(origin(human('', 'player', 1))).toBe(origin(guest('Player 1')));
});

describe('an old variant and note', () => {
  it.each([
    ['connect4', 'Perfect', 'By resignation'],
    ['chess', 'Two players', ''],
    ['chess', 'Level 8', 'Chess960, From a set position, 0.5+0'],
    ['chess', 'Level 1', 'Chess960, 180+60'],
    ['mastermind', '6 of 10 with repeats', 'Not solved after 0 rounds. Secret 001122'],
    ['mastermind', '4 of 8', 'Not solved after 1 round. Guesses 0123 –'],
    ['sudoku', 'Master, imported', '1 mistake, 2 reveals, 3 hints (2 explained)'],
  ])('of %s, “%s” and “%s”, become facts that read the same', async (game, variant, note) => {
    const result = readResult(oldResult(game, { variant, note }));
    expect(JSON.stringify([result.variant, Object.values(result.facts), result.oldNote])).not.toMatch(
      /[A-Z ](?!lace)/,
    );
    expect(await shown(result)).toEqual({ variant, note });
  });

  it.each(['connect4', 'chess', 'mastermind', 'sudoku', 'risk'])(
    'of %s that give no facts are shown as they are',
    async (game) => {
      const text = { variant: 'Some {other} kind', note: 'Solved in 2 rounds. Guesses 0123 ●' };
      expect(await shown(readResult(oldResult(game, text)))).toEqual(text);
    },
  );
});

it.each([
  ['From a backup', 'backup'],
  ['Begun as a guest', 'guest'],
  ['Begun earlier', 'displaced'],
  ['From another tab', 'other-tab'],
  ['Deleted player v Bob', 'deleted-player'],
  ['Deleted player v Bob, again', undefined],
])('upgrades a game named “%s”', (name, reason) => {
  const save = oldSave([{ ...guest('Deleted player'), player: 'deleted' }, guest('Bob')]);
  const named = readNamedGame({ version: 1, name, save });
  expect([named.name, named.reason, named.save.version]).toEqual([reason ? '' : name, reason, 2]);
  expect(english(gameTitle(named, named.save.seats, []))).toBe(name);
});

it('stores a game that an earlier release left in a note as it closed', async () => {
  const { disk, openTab } = device();
  const score = { points: [15, 0], variant: 'Club' };
  disk.note = { heads: [null], save: oldSave([guest('You'), bot('Club', 'club')], { score }) };
  expect(await openTab().slot.read()).toMatchObject({ version: 2, seats: [UNNAMED, CLUB] });
  expect(disk.records.get('result:a')).toMatchObject({ version: 3, seats: [UNNAMED, CLUB], variant: 'club' });
});
