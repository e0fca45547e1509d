import { expect, it } from 'vitest';
import { STANDARD_RULES } from '../../../src/logic/games/risk/start-up';
import { computer } from '../../../src/logic/match/players';
import { inEnglish } from '../../support/english';
import { AWAY, CODE, Evening, HERE } from '../../support/online';
import { A, attack, B, RING, ring } from '../../support/risk';

/** Ann, Bo and Cy, in a position that the server finds on its disk. */
async function threeAt(picture, position = {}) {
  const evening = new Evening();
  const roles = ['human', 'human', 'human'];
  const ann = await evening.open('risk', { map: RING, roles, house: STANDARD_RULES, first: 0 }, [
    HERE,
    AWAY,
    AWAY,
  ]);
  const [bo, cy] = [await evening.join('Bo'), await evening.join('Cy')];
  evening.crash();
  const table = evening.stored();
  const snapshot = ring(picture, {
    roles,
    alwaysMost: [false, false, false],
    hands: [[], [], []],
    ...position,
  });
  evening.disk.set(
    CODE,
    JSON.stringify({ ...table, save: { ...table.save, id: 'set', start: snapshot, snapshot } }),
  );
  evening.start();
  await evening.pass(1000);
  return { evening, ann, bo, cy };
}

it.each([
  ['with no screen', true, 5000],
  ['who does not answer', false, 30_000],
])('rolls the most dice for a defender %s, after a wait', async (_, isAway, wait) => {
  const { evening, ann, bo } = await threeAt('r9 b9 b1 y1 y1 r1');
  if (isAway) bo.goAway();
  await ann.play(attack(A, B, 3));
  await evening.pass(wait - 300);
  expect(ann.frame.view.phase.name).toBe('defend');
  await evening.pass(300);
  expect(ann.frame.events[0].fight.rolls[0].defence).toHaveLength(2);
});

it('hands an abandoned seat to the computer if those present agree, and gives it back', async () => {
  const { evening, ann, bo, cy } = await threeAt('r9 b9 b1 y1 y1 r1');
  const handOver = () => ann.say({ type: 'hand-over', level: 'benevolent', seat: 1 });
  expect(await handOver()).toBe('Bo is connected, and keeps the seat.');
  expect(await bo.say({ type: 'take-back' })).toBe('That is not your seat.');
  bo.goAway();
  await evening.pass(20_000);
  expect(await handOver()).toBe('Bo has only just gone. Try again in 10 seconds.');
  await evening.pass(10_000);
  await handOver();
  await cy.say({ type: 'answer', accepts: false });
  expect(inEnglish(ann.frame.declined)).toBe('Cy would rather wait.');
  await handOver();
  await cy.say({ type: 'answer', accepts: true });
  expect(cy.frame.seats[1]).toMatchObject({ kind: 'bot', level: 'benevolent', name: 'Bo' });
  expect(await cy.say({ type: 'take-back' }, 1)).toBe('That is not your seat.');
  await bo.comeBack();
  expect(await bo.say({ type: 'take-back' }, 1)).toBe('ok');
  expect(bo.frame).toMatchObject({ seats: [{}, { kind: 'human', isMine: true }, {}], view: { seat: 1 } });
});

it('lets the computers move at a player’s pace, and at once with nobody there', async () => {
  const evening = new Evening();
  const options = { map: RING, roles: ['human', 'computer'], house: STANDARD_RULES, first: 0 };
  const board = await evening.open('risk', options, [AWAY, computer('aggressive', 'aggressive')]);
  const bo = await evening.join('Bo');
  await bo.say({ type: 'hand-over', level: 'random' });
  const movesAfter = async (device, moves) => {
    const { revision } = device.frame;
    device.client.tell({ type: 'ready', revision, moves });
    await evening.pass();
    return device.frame.revision - revision;
  };
  expect([await movesAfter(board, 1), await movesAfter(bo, 1), await movesAfter(bo, 7)]).toEqual([0, 1, 7]);
  for (const device of [board, bo]) device.goAway();
  await evening.pass(5000);
  expect(evening.stored().save.outcome).not.toBeNull();
});
