import { describe, expect, it } from 'vitest';
import { timeLeft } from '../../../src/logic/games/chess/clocks';
import { DEFAULT_OPTIONS as CHESS } from '../../../src/logic/games/chess/rules';
import { DEFAULT_OPTIONS as CONNECT4 } from '../../../src/logic/games/connect4/rules';
import { DEFAULT_OPTIONS as CODES } from '../../../src/logic/games/mastermind/rules';
import { human } from '../../../src/logic/match/players';
import { LIMITS } from '../../../src/logic/online/limits';
import { heldSeats } from '../../../src/logic/online/wire';
import { inEnglish } from '../../support/english';
import { AWAY, CODE, Evening, HERE } from '../../support/online';

const drop = (column) => ({ kind: 'drop', column });
const uci = (text) => ({ type: 'move', uci: text });
const MINUTE = { ...CHESS, control: { base: 60_000, increment: 0 } };
const NOT_STORED = 'The server could not store that, so nothing has changed. Its disk may be full.';

async function twoAt(game, options, { lag, ...table } = {}) {
  const evening = new Evening();
  const ann = await evening.open(game, options, [HERE, AWAY], table);
  return { evening, ann, bo: await evening.join('Bo', { lag }) };
}

describe('seats', () => {
  it('are taken in turn, the game begins with the last, and whoever comes later watches', async () => {
    const evening = new Evening();
    const board = await evening.open('connect4', CONNECT4, [{ ...human('', 'you'), isRemote: true }, AWAY]);
    const ann = await evening.join(' Ann ');
    expect(board.client.current).toBeNull();
    expect(await ann.command({ type: 'leave' })).toBe('ok');
    expect(board.client.info.seats[0]).toMatchObject({ isFree: true, name: '', alias: 'player' });
    await ann.command({ type: 'join', name: 'Ann' });
    const twin = await evening.join('ann');
    expect(board.frame.seats.map(({ name, isMine }) => [name, isMine])).toEqual([
      ['Ann', false],
      ['ann 2', false],
    ]);
    expect(await board.command({ type: 'join', name: 'Cy' })).toBe('Every seat is taken, but you can watch.');
    expect(await twin.command({ type: 'leave' })).toBe('The game has begun.');
    expect(await board.say({ type: 'move', move: drop(0) }, 0)).toBe('That is not your seat.');
    twin.goAway();
    await evening.pass();
    expect(ann.client.info).toMatchObject({
      watchers: 1,
      seats: [{ isConnected: true }, { isConnected: false }],
    });
  });

  it('go with the table when its opener cancels it', async () => {
    const evening = new Evening();
    const ann = await evening.open('connect4', CONNECT4);
    const onlooker = await evening.arrive();
    expect(await onlooker.command({ type: 'leave' })).toBe('That is not your seat.');
    expect(await ann.command({ type: 'leave' })).toBe('ok');
    expect(inEnglish(onlooker.client.standing)).toMatchObject({
      name: 'ended',
      reason: 'This table was cancelled.',
    });
    expect((await evening.ask({ type: 'peek' })).cause).toBe('no-table');
  });

  it('move by a private link, which works once and is told to nobody else', async () => {
    const { evening, ann, bo } = await twoAt('connect4', CONNECT4);
    const { key } = ann.client.info.seats[0];
    expect(bo.bytes.join()).not.toContain(key);
    const [phone, thief] = [await evening.arrive(), await evening.arrive()];
    expect(await phone.command({ type: 'move-seat', key })).toBe('ok');
    expect(await thief.command({ type: 'move-seat', key })).toMatch(/^That private link has been used/);
    expect([ann, phone, thief].map(({ client }) => heldSeats(client.info))).toEqual([[], [0], []]);
    expect(await ann.say({ type: 'move', move: drop(0) }, 0)).toBe('That is not your seat.');
    expect(await phone.play(drop(0))).toBe('ok');
    expect(evening.disk.get(CODE)).not.toContain(phone.token);
  });

  it('follow their players through a rematch, which needs everyone', async () => {
    const { ann, bo } = await twoAt('mastermind', { ...CODES, source: 'set' });
    const rematch = (device, wants = true) => device.command({ type: 'rematch', game: first, wants });
    const first = ann.frame.id;
    expect(await rematch(ann)).toBe('The game is not over.');
    await bo.play({ type: 'set', code: '0123' });
    await ann.play({ type: 'guess', code: '0123' });
    expect(await ann.say({ type: 'undo' })).toBe('The game is over.');
    await rematch(ann);
    await rematch(bo, false);
    await rematch(bo);
    expect(ann.frame.id).toBe(first);
    await rematch(ann);
    expect(ann.frame.seats.map(({ name, isMine }) => [name, isMine])).toEqual([
      ['Bo', false],
      ['Ann', true],
    ]);
    expect(await rematch(bo)).toBe('The game has moved on since then.');
  });
});

describe('a move', () => {
  it('shows before the server has heard of it, and is not shown twice', async () => {
    const { evening, ann } = await twoAt('connect4', CONNECT4);
    void ann.send({ type: 'move', move: drop(3) });
    expect(ann.frame).toMatchObject({ cause: 'played', toAct: 1, view: { lastDrop: { column: 3 } } });
    await evening.pass();
    expect(ann.frames.filter(({ events }) => events.length > 0)).toHaveLength(1);
  });

  it('is taken back, with the reason, if the game has moved on', async () => {
    const { ann, bo } = await twoAt('connect4', CONNECT4);
    void bo.send({ type: 'move', move: { kind: 'resign', seat: 1 } });
    expect(await ann.play(drop(3))).toBe('The game has moved on since then.');
    expect(ann.frame).toMatchObject({ cause: 'undone', outcome: { winner: 0 }, view: { lastDrop: null } });
  });

  it('is refused by a full disk, unseen by anyone else, and can be made once there is room', async () => {
    const { evening, ann, bo } = await twoAt('connect4', CONNECT4);
    await ann.play(drop(0));
    evening.isDiskFull = true;
    expect(await bo.play(drop(1))).toBe(NOT_STORED);
    expect(bo.frame).toMatchObject({ cause: 'undone', revision: 1 });
    expect(Math.max(...ann.frames.map(({ revision }) => revision))).toBe(1);
    evening.isDiskFull = false;
    expect(await bo.play(drop(2))).toBe('ok');
    expect(evening.stored().save.log.map(({ move }) => move.column)).toEqual([0, 2]);
  });

  it('is refused at once with no connection, and a silent connection is noticed', async () => {
    const { evening, ann } = await twoAt('connect4', CONNECT4);
    evening.copies = () => [];
    await evening.pass(15_000);
    expect(await ann.play(drop(0))).toBe('There is no connection to the server. Try again in a moment.');
    evening.copies = () => [10];
    await evening.pass(16_000);
    expect(await ann.play(drop(0))).toBe('ok');
  });
});

describe('the clocks', () => {
  it('allow for lag, up to a limit, and drop the flag with nobody there', async () => {
    for (const [lag, charged] of [
      [400, 5000],
      [3000, 5000 + 3000 - LIMITS.lagMs],
    ]) {
      const { evening, ann, bo } = await twoAt('chess', MINUTE, { lag });
      void ann.send({ type: 'move', move: uci('e2e4') });
      while (bo.frame.revision === 0) await evening.pass(5);
      await evening.pass(5000);
      await bo.play(uci('e7e5'));
      expect(60_000 - timeLeft(ann.frame.view, 'black')).toBeCloseTo(charged, -2);
      for (const device of [ann, bo]) device.goAway();
      await evening.pass(200_000);
      expect(evening.stored().save.outcome).toMatchObject({
        winner: 1,
        reason: expect.stringMatching(/^time/),
      });
    }
  });

  it('keep the time used before a stop, and wait for the player to return after it', async () => {
    const { evening, ann, bo } = await twoAt('chess', MINUTE);
    await ann.play(uci('e2e4'));
    await evening.pass(30_000);
    await Promise.all([evening.server.stop(), evening.pass(100)]);
    evening.crash();
    bo.goAway();
    await evening.pass(600_000);
    evening.start();
    await evening.pass(15_000);
    await bo.comeBack();
    await bo.play(uci('e7e5'));
    expect(timeLeft(ann.frame.view, 'black')).toBeCloseTo(29_600, -3);
  });

  it('cannot be paused, and hints need the table’s leave', async () => {
    const { ann } = await twoAt('chess', MINUTE);
    expect(await ann.say({ type: 'interrupt', by: 'pause', isOn: true })).toMatch(/needs every player/);
    expect(await ann.say({ type: 'hint' })).toBe('Hints are off at this table.');
    expect(await (await twoAt('chess', MINUTE, { allowsHints: true })).ann.say({ type: 'hint' })).toBe('ok');
  });
});

it('keeps an offer for a player who is away, through a restart, and tells the menu of it and of the ending', async () => {
  const { evening, ann, bo } = await twoAt('chess', CHESS);
  const peek = async (more) => (await evening.ask({ type: 'peek', token: bo.token, ...more })).summary;
  bo.goAway();
  await ann.say({ type: 'offer-draw' });
  ann.goAway();
  await evening.pass(120_000);
  expect(evening.server.load).toEqual({ connections: 0, tables: 0 });
  evening.crash();
  evening.start();
  expect(await peek()).toMatchObject({ toAct: 0, isAsked: true, record: null });
  await bo.comeBack();
  await bo.say({ type: 'answer', accepts: true });
  const { record } = await peek();
  expect(record.outcome.reason).toBe('agreement');
  expect([
    (await peek({ recorded: record.id })).record,
    (await peek({ token: '0'.repeat(32) })).record,
  ]).toEqual([null, null]);
});

it('passes on a player’s reactions, but not too often, and none of a watcher’s', async () => {
  const { evening, ann, bo } = await twoAt('connect4', CONNECT4);
  const watcher = await evening.arrive();
  const heard = [];
  ann.client.listen((news) => news.type === 'reaction' && heard.push([news.seat, news.reaction]));
  for (const [device, reaction] of [
    [watcher, 'oops'],
    [bo, 'hello'],
    [bo, 'wow'],
  ])
    device.client.tell({ type: 'react', reaction });
  await evening.pass(2000);
  bo.client.tell({ type: 'react', reaction: 'good-game' });
  await evening.pass();
  expect(heard).toEqual([
    [1, 'hello'],
    [1, 'good-game'],
  ]);
});

it('lets its players in when it is full of watchers, and when their address has guessed too often', async () => {
  const { evening, bo } = await twoAt('connect4', CONNECT4);
  bo.goAway();
  for (let count = 0; count < LIMITS.watchersAtTable; count++) await evening.arrive();
  expect(inEnglish((await evening.arrive()).client.standing).reason).toMatch(/as many watchers/);
  evening.mayGuess = false;
  const answers = [await evening.ask({ type: 'peek' }), await evening.ask({ type: 'peek' }, 'ZZZZZZ')];
  expect(answers.map(({ reason }) => reason)).toEqual(
    Array(2).fill('Too many wrong codes were tried. Wait a minute, and try again.'),
  );
  await bo.comeBack();
  expect(bo.client.standing.name).toBe('connected');
});
