import { expect, it, vi } from 'vitest';
import { connect4 } from '../../../src/logic/games/connect4/rules';
import { botMove, playOn } from '../../../src/logic/games/risk/bots/autoplay';
import { risk } from '../../../src/logic/games/risk/rules';
import { AGAINST_CLUB, matchOf, moves } from '../../support/connect4';
import { english } from '../../support/english';
import { hostOf, sendFrom, settled } from '../../support/host';
import * as riskTable from '../../support/risk';

/** A person has played column 4, and the computer has been asked for its answer. */
async function asking() {
  const asked = [];
  const bots = {
    move: (request) => new Promise((resolve, reject) => asked.push({ request, resolve, reject })),
    cancel: vi.fn(),
  };
  const { host, clock } = hostOf(connect4, matchOf('', AGAINST_CLUB).save, { bots });
  const screen = host.connect([0]);
  const say = (command) => sendFrom(screen, 0, command).then(settled);
  await say({ type: 'move', move: moves('4')[0] });
  return { host, clock, asked, bots, screen, say };
}

it('plays the computer’s answer', async () => {
  const { screen, asked } = await asking();
  expect(asked[0].request).toMatchObject({ level: 'club', view: matchOf('4').state });
  asked[0].resolve(moves('5')[0]);
  await settled();
  expect(screen.frame.view).toEqual(matchOf('4 5').state);
});

it('drops an answer to a position that was undone', async () => {
  const { screen, asked, bots, say } = await asking();
  await say({ type: 'undo' });
  await say({ type: 'move', move: moves('1')[0] });
  asked[0].resolve(moves('5')[0]);
  asked[1].resolve(moves('2')[0]);
  await settled();
  expect(screen.frame.view).toEqual(matchOf('1 2').state);
  expect(bots.cancel).toHaveBeenCalledOnce();
});

it('holds an answer back until the game runs again', async () => {
  const { screen, asked, say } = await asking();
  await say({ type: 'interrupt', by: 'dialog', isOn: true });
  asked[0].resolve(moves('5')[0]);
  await settled();
  expect(screen.frame.toAct).toBe(1);
  await say({ type: 'interrupt', by: 'dialog', isOn: false });
  expect(screen.frame.view).toEqual(matchOf('4 5').state);
});

it.each([
  ['a crash', ({ reject }) => reject(new Error('It stopped.')), /It stopped/],
  ['an illegal move', ({ resolve }) => resolve(moves('B1')[0]), /refused: Column 1 is empty/],
  ['a resignation for the person', ({ resolve }) => resolve({ kind: 'resign', seat: 0 }), /not yours/],
  ['nonsense', ({ resolve }) => resolve('left'), /refused/],
])('reports %s, stops the turn’s time, and can ask the same again', async (_, answer, reason) => {
  const { asked, screen, say, clock, host } = await asking();
  answer(asked[0]);
  await settled();
  expect(english(screen.frame.botFault)).toMatch(reason);
  clock.pass(5000);
  await say({ type: 'retry' });
  expect([screen.frame.botFault, host.save.turnTime]).toEqual([null, 0]);
  expect(asked[1].request).toEqual(asked[0].request);
});

it('plays the same game in batches as move by move', async () => {
  const { save } = riskTable.matchOf('aggressive,random', { map: riskTable.builtIn('three-isles') });
  const bots = { move: async (request) => botMove(request), playOn: async (...given) => playOn(...given) };
  const [single, batched] = [1, 50].map((batch) => hostOf(risk, save, { bots, pace: async () => batch }));
  await settled();
  expect(single.host.save.outcome).not.toBeNull();
  expect(batched.host.save.log).toEqual(single.host.save.log);
  expect(batched.stored).toHaveLength(Math.ceil(single.stored.length / 50));
});
