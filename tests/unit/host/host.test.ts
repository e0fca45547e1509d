import { describe, expect, it } from 'vitest';
import { timeLeft } from '../../../src/logic/games/chess/clocks';
import { chess, DEFAULT_OPTIONS as CHESS } from '../../../src/logic/games/chess/rules';
import { connect4, DEFAULT_OPTIONS as CONNECT4 } from '../../../src/logic/games/connect4/rules';
import { risk } from '../../../src/logic/games/risk/rules';
import { STANDARD_RULES } from '../../../src/logic/games/risk/start-up';
import { computer, human } from '../../../src/logic/match/players';
import { inEnglish } from '../../support/english';
import { hostOf, jsonConnection, newGame, sendFrom, settled } from '../../support/host';
import { builtIn } from '../../support/risk';

const [ANN, BO] = [human('Ann', 'red'), human('Bo', 'yellow')];
const MINUTE = { ...CHESS, control: { base: 60_000, increment: 0 } };
const NOT_YOURS = 'That move is not yours to make.';
const move = (made) => ({ type: 'move', move: made });
const uci = (text, more = {}) => move({ type: 'move', uci: text, ...more });
const drop = (column) => move({ kind: 'drop', column });
const interrupt = (by, isOn) => ({ type: 'interrupt', by, isOn });

/** A table at which each seat has a screen of its own. `say` gives the reason for a refusal, or `ok`. */
function table(rules, options, seats = [ANN, BO], world = {}) {
  const hosted = hostOf(rules, newGame(rules, options, seats), world);
  const screens = seats.map((_, seat) => jsonConnection(hosted.host, [seat]));
  const say = async (seat, command, screen = screens[seat]) =>
    inEnglish(await sendFrom(screen, seat, command)).reason ?? 'ok';
  return { ...hosted, screens, say };
}

describe('a command', () => {
  it.each([
    [connect4, CONNECT4, { kind: 'resign', seat: 1 }],
    [chess, CHESS, { type: 'resign', colour: 'black' }],
  ])(
    'cannot resign for the other player, but can for oneself out of turn: %#',
    async (rules, options, made) => {
      const { say, host } = table(rules, options);
      expect([await say(0, move(made)), await say(1, move(made))]).toEqual([NOT_YOURS, 'ok']);
      expect(host.save.outcome).toMatchObject({ winner: 0, reason: 'resignation' });
    },
  );

  it('cannot declare an agreed draw or a fallen flag', async () => {
    const { say, host } = table(chess, MINUTE);
    await say(0, uci('e2e4'));
    for (const seat of [0, 1])
      for (const type of ['agree', 'flag']) expect(await say(seat, move({ type }))).toBe(NOT_YOURS);
    expect(host.save.outcome).toBeNull();
  });

  it('is refused from a watcher, for a computer’s seat, when malformed, and once the host has closed', async () => {
    const { say, host, screens } = table(connect4, CONNECT4, [ANN, computer('club', 'club')]);
    expect(await say(null, drop(0), jsonConnection(host, []))).toBe('That is not your seat.');
    expect(await say(1, drop(0))).toBe('That is not your seat.');
    expect(await say(0, move({ kind: 'drop' }))).toBe('That command cannot be read: column is missing.');
    expect(inEnglish(await screens[0].send('drop')).reason).toMatch(/^That command cannot be read/);
    host.close();
    expect(await say(0, drop(0))).toBe('The game is not open.');
    expect(host.save.log).toEqual([]);
  });

  it('is stale after an undo and another move, though the log is as long as it was', async () => {
    const { host } = table(connect4, CONNECT4);
    const both = host.connect([0, 1]);
    await sendFrom(both, 0, drop(0));
    const { revision } = both.frame;
    await sendFrom(both, 0, { type: 'undo' });
    await sendFrom(both, 0, drop(1));
    const late = await both.send({ seat: 1, revision, command: drop(0) });
    expect(inEnglish(late).reason).toBe('The game has moved on since then.');
    expect(hostOf(connect4, host.save).host.connect([]).frame.revision).toBe(both.frame.revision);
  });

  it('is stored first, and then reaches every screen in order, even if one answers at once', async () => {
    const { host, stored } = table(connect4, CONNECT4);
    const [first, second, watcher, heard] = [host.connect([0]), host.connect([1]), host.connect([]), []];
    first.listen(({ revision }) => heard.push(`stored ${stored.at(-1).log.length} of ${revision}`));
    second.listen(({ toAct }) => toAct === 1 && void sendFrom(second, 1, drop(1)));
    watcher.listen(({ revision }) => heard.push(revision));
    await sendFrom(first, 0, drop(0));
    expect(heard).toEqual(['stored 1 of 1', 1, 'stored 2 of 2', 2]);
  });
});

describe('the clock', () => {
  it('charges the time that the host measured, whatever the mover claims', async () => {
    const { say, clock, host } = table(chess, MINUTE);
    await say(0, uci('e2e4', { spent: 50_000 }));
    clock.pass(7000);
    await say(1, uci('e7e5', { spent: 1 }));
    expect(['white', 'black'].map((side) => timeLeft(host.save.snapshot, side))).toEqual([60_000, 53_000]);
  });

  it('drops the flag by itself, and not a moment early', async () => {
    const { say, clock, host } = table(chess, MINUTE);
    clock.pass(600_000);
    await say(0, uci('e2e4'));
    clock.pass(59_999);
    expect(host.save.outcome).toBeNull();
    clock.pass(1);
    expect(host.save.outcome).toMatchObject({ winner: 0, reason: expect.stringMatching(/^time/) });
  });

  it.each([
    ['pause', 5000, 5000],
    ['dialog', 5000, 25_000],
    ['hidden', 25_000, 5000],
  ])('under %s counts the turn as %i and the play as %i', async (by, turnTime, played) => {
    const { host, clock, say } = table(chess, MINUTE);
    const both = host.connect([0, 1]);
    await sendFrom(both, 0, uci('e2e4'));
    expect(await say(0, interrupt(by, true))).toBe('That needs every player to be at this screen.');
    clock.pass(2000);
    await sendFrom(both, null, interrupt(by, true));
    clock.pass(20_000);
    await sendFrom(both, null, interrupt(by, false));
    clock.pass(3000);
    expect(host.save).toMatchObject({ turnTime, played });
  });

  it('carries on after a restart from what was stored, and charges nobody for the time between', async () => {
    const { host, clock, stored } = table(chess, MINUTE);
    const both = host.connect([0, 1]);
    await sendFrom(both, 0, uci('e2e4'));
    clock.pass(40_000);
    await sendFrom(both, null, interrupt('hidden', true));
    host.close();
    clock.pass(600_000);
    const again = hostOf(chess, stored.at(-1));
    again.clock.pass(19_999);
    expect(again.host.save.outcome).toBeNull();
    again.clock.pass(1);
    expect(again.host.save.outcome?.winner).toBe(0);
  });
});

describe('an offer', () => {
  const accept = { type: 'answer', accepts: true };
  const declined = (screens) => screens.map(({ frame }) => inEnglish(frame.declined));

  it('of a draw needs the other side’s answer, and not one’s own', async () => {
    const { say, host, screens } = table(chess, CHESS);
    expect(await say(0, { type: 'offer-draw' })).toBe('ok');
    expect(screens[1].frame.offer).toEqual({ kind: 'draw', from: 0, waitingFor: [1] });
    expect(await say(0, accept)).toBe('There is no offer for you to answer.');
    expect(await say(0, { type: 'offer-draw' })).toBe('An offer is already waiting for its answer.');
    expect(host.save.outcome).toBeNull();
    await say(1, accept);
    expect(screens[0].frame).toMatchObject({ offer: null, outcome: { reason: 'agreement' } });
  });

  it('may be declined, and stands until the other side has moved', async () => {
    const { say, host, screens } = table(chess, CHESS);
    await say(1, { type: 'offer-draw' });
    await say(0, { type: 'answer', accepts: false });
    expect(declined(screens)).toEqual([null, 'Ann declines the draw.']);
    await say(0, { type: 'offer-draw' });
    await say(0, uci('e2e4'));
    expect(host.offer?.kind).toBe('draw');
    await say(1, uci('e7e5'));
    expect(await say(1, accept)).toBe('There is no offer for you to answer.');
    expect(host.save.outcome).toBeNull();
  });

  it.each([
    [async () => true, null],
    [async () => false, 'Level 3 declines the draw.'],
    [() => Promise.reject(new Error('No engine.')), 'The computer could not answer. No engine.'],
  ])('is answered by a computer: %#', async (acceptsDraw, answer) => {
    const seats = [ANN, computer('3', 'level', 3)];
    const { say, host, screens } = table(chess, CHESS, seats, { bots: { acceptsDraw } });
    await say(0, { type: 'offer-draw' });
    await settled();
    expect(declined(screens)[0]).toBe(answer);
    expect(host.save.outcome?.reason).toBe(answer ? undefined : 'agreement');
  });

  it('is what an undo becomes when someone plays at another screen, and takes back the reply too', async () => {
    const { say, host, screens } = table(connect4, CONNECT4);
    await say(0, drop(0));
    expect(await say(1, { type: 'undo' })).toBe('There is nothing to undo.');
    await say(1, drop(1));
    for (const [accepts, answer, moves] of [
      [false, 'Bo declines the undo.', 2],
      [true, null, 0],
    ]) {
      await say(0, { type: 'undo' });
      await say(1, { type: 'answer', accepts });
      expect([declined(screens)[0], host.save.log.length]).toEqual([answer, moves]);
    }
  });
});

it('hands over only the sender’s own seat, and never to the Cheater', async () => {
  const options = { map: builtIn('three-isles'), roles: ['human', 'human'], house: STANDARD_RULES, first: 0 };
  const { say, host, screens } = table(risk, options);
  expect(await say(0, move({ type: 'hand-over', seat: 0 }))).toBe(NOT_YOURS);
  expect(await say(0, move({ type: 'resign', seat: 1 }))).toBe(NOT_YOURS);
  for (const level of ['cheater', 'wizard'])
    expect(await say(1, { type: 'hand-over', level })).toMatch(/cannot be handed/);
  expect(await say(1, { type: 'hand-over', level: 'random' })).toBe('ok');
  expect(host.save.seats[1]).toMatchObject({ kind: 'bot', level: 'random', name: 'Bo' });
  expect(screens[1].frame.seats[1].isMine).toBe(false);
  expect(await say(1, move({ type: 'resign', seat: 1 }))).toBe('That is not your seat.');
});
