import { spawnSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { DEFAULT_OPTIONS as CHESS } from '../../../src/logic/games/chess/rules';
import { legalMoves } from '../../../src/logic/games/connect4/legality';
import { connect4, DEFAULT_OPTIONS as CONNECT4 } from '../../../src/logic/games/connect4/rules';
import { DEFAULT_OPTIONS as CODES } from '../../../src/logic/games/mastermind/rules';
import { STANDARD_RULES } from '../../../src/logic/games/risk/start-up';
import { computer } from '../../../src/logic/match/players';
import { Random } from '../../../src/logic/match/random';
import { LIMITS } from '../../../src/logic/online/limits';
import { CONNECTIONS, RATES } from '../../../src/server/visitors';
import { serving } from '../../support/command';
import { inEnglish } from '../../support/english';
import { CODE, HERE } from '../../support/online';
import { sure } from '../../support/results';
import { RING } from '../../support/risk';
import { ask, codeOf, creating, dial, playAlone, scratchFolder, sitDown } from '../../support/sockets';

const drop = (column) => ({ kind: 'drop', column });
const health = async (url) =>
  fetch(`${url}health`).then(async (answer) => [answer.status, await answer.json()]);
const from = (address) => ({ headers: { 'x-forwarded-for': `203.0.113.99, ${address}` } });

async function server(data = scratchFolder(), ...args) {
  const started = await serving('--data', data, ...args);
  onTestFinished(() => started.stop());
  return { ...started, data };
}

it('loses no acknowledged move when it is killed mid-game, and counts a command once across the restart', async () => {
  const first = await server();
  const wide = { ...CONNECT4, width: 12, height: 12, line: 6, specials: false };
  let state = sure(connect4.setUp(wide, 0));
  const random = Random.fromSeed(1);
  const quiet = Array.from({ length: 80 }, () => {
    const move = random.pick(
      legalMoves(state).filter((some) => !sure(connect4.apply(state, some)).state.outcome),
    );
    ({ state } = sure(connect4.apply(state, move)));
    return move;
  });
  const lines = await Promise.all(
    [0, 1, 2, 3, 4, 5].map((table) => playAlone(first.url, codeOf(table), 'connect4', wide)),
  );
  const acknowledged = lines.map(() => 0);
  // Each answer is met at once by the next move, so the kill finds some of them half stored.
  await new Promise((resolve) => {
    for (const [table, line] of lines.entries()) {
      const move = () =>
        line.send({
          type: 'command',
          id: `m${acknowledged[table]}`,
          command: line.request({
            type: 'move',
            move: quiet[acknowledged[table]],
          }),
        });
      line.socket.on('message', (text) => {
        if (!JSON.parse(text).messages.some(({ result }) => result?.ok)) return;
        if (++acknowledged[table] === 70) resolve(first.stop('SIGKILL'));
        move();
      });
      move();
    }
  });
  await Promise.all(lines.map(({ closed }) => closed));

  const { url } = await server(first.data);
  for (const [table, { token }] of lines.entries()) {
    const line = await sitDown(url, codeOf(table), token);
    expect([0, 1]).toContain(line.frame().view.columns.flat().length - acknowledged[table]);
    expect(
      await line.command(line.request({ type: 'move', move: drop(0) }), `m${acknowledged[table] - 1}`),
    ).toBe('ok');
    expect(line.heard.filter(({ frame }) => frame?.cause === 'played')).toEqual([]);
    expect(await line.play(quiet[line.frame().revision])).toBe('ok');
  }
});

it('stops cleanly on SIGTERM, tells its devices, and keeps a running clock’s time', async () => {
  const first = await server();
  const line = await playAlone(first.url, CODE, 'chess', {
    ...CHESS,
    control: { base: 600_000, increment: 0 },
  });
  await line.play({ type: 'move', uci: 'e2e4' });
  const thinking = async () => (await sitDown(first.url, CODE, line.token)).frame().turnTime.elapsed;
  await expect.poll(thinking, { interval: 100, timeout: 60_000 }).toBeGreaterThan(100);
  const watcher = await sitDown(first.url, CODE, '0'.repeat(32));
  expect(await first.stop()).toBe(0);
  expect(inEnglish(await watcher.until(({ cause }) => cause))).toMatchObject({
    cause: 'busy',
    reason: 'The server is stopping.',
  });
  const { turnTime } = (await sitDown((await server(first.data)).url, CODE, '0'.repeat(32))).frame();
  expect([turnTime.elapsed > 100, turnTime.isRunning]).toEqual([true, false]);
});

it('touches its folder only once a table is wanted, and says so if it cannot', async () => {
  const data = join(scratchFolder(), 'tables');
  const { url, printed } = await server(data);
  expect(await ask(url, '', { type: 'peek' })).toEqual({ type: 'welcome', address: null });
  expect([await health(url), existsSync(data)]).toEqual([
    [200, { status: 'ok', connections: expect.any(Number), tables: 0 }],
    false,
  ]);
  writeFileSync(data, '');
  expect((await ask(url, CODE, creating('connect4', CONNECT4))).reason).toMatch(
    /cannot open its folder of tables/,
  );
  await expect.poll(printed).toMatch(/cannot be opened\. Choose another folder with --data\. \(EEXIST/);
  expect([(await health(url))[0], (await fetch(url)).status]).toEqual([503, 200]);
});

it.skipIf(spawnSync('prlimit', ['--version']).status !== 0)(
  'refuses a move that its disk will not take, and loses nothing',
  async () => {
    const { url, pid } = await server();
    const limitFiles = (bytes) => spawnSync('prlimit', ['--pid', String(pid), `--fsize=${bytes}:`]);
    const line = await playAlone(url, CODE, 'connect4', CONNECT4);
    await line.play(drop(0));
    limitFiles(1);
    expect(await line.play(drop(1))).toMatch(/^The server could not store that/);
    expect((await ask(url, codeOf(1), creating('connect4', CONNECT4))).reason).toMatch(
      /^The server could not store that/,
    );
    expect(await health(url)).toMatchObject([503, { status: 'cannot-store' }]);
    limitFiles('unlimited');
    expect(await line.play(drop(2))).toBe('ok');
    expect((await sitDown(url, CODE, line.token)).frame().view.columns.map(({ length }) => length)).toEqual([
      1, 0, 1, 0, 0, 0, 0,
    ]);
    expect((await health(url))[0]).toBe(200);
  },
);

it('plays every game’s computer in another process', async () => {
  const { url } = await server();
  const games = [
    ['connect4', { ...CONNECT4, specials: false }, 'perfect'],
    ['chess', CHESS, '3'],
    ['mastermind', { ...CODES, source: 'in-mind' }, 'best'],
    ['risk', { map: RING, roles: ['computer', 'human'], house: STANDARD_RULES, first: 0 }, 'strategist'],
  ];
  const moved = games.map(async ([game, options, level], table) => {
    const line = await playAlone(url, codeOf(table), game, options, [computer(level, 'computer'), HERE]);
    line.send({ type: 'ready', revision: 0, moves: 3 });
    return (await line.until(({ frame }) => frame?.revision > 0 || frame?.botFault)).frame;
  });
  expect(await Promise.all(moved)).toMatchObject(games.map(() => ({ toAct: 1, botFault: null })));
});

it('limits wrong codes by address, and believes a proxy only when told to', async () => {
  for (const isBehindProxy of [true, false]) {
    const { url } = await server(undefined, ...(isBehindProxy ? ['--behind-proxy'] : []));
    const { token } = await playAlone(url, CODE, 'connect4', CONNECT4);
    const cause = async (code, address, more) =>
      (await ask(url, code, { type: 'peek', ...more }, from(address))).cause;
    for (let guess = 0; guess < RATES.guess.points; guess++)
      expect([await cause(CODE, '2001:db8::1'), await cause(codeOf(guess), `2001:db8::${guess}`)]).toEqual([
        undefined,
        'no-table',
      ]);
    expect([await cause(CODE, '2001:db8::1'), await cause(CODE, '2001:db8::1', { token })]).toEqual([
      'refused',
      undefined,
    ]);
    expect(await cause(CODE, '198.51.100.7')).toBe(isBehindProxy ? undefined : 'refused');
  }
});

it('refuses what is too big, too fast or too many, and goes on with the other tables', async () => {
  const { url } = await server(undefined, '--behind-proxy');
  const calm = await playAlone(url, CODE, 'connect4', CONNECT4);
  const [long, huge, fast] = await Promise.all(
    [1, 2, 3].map((table) => playAlone(url, codeOf(table), 'connect4', CONNECT4)),
  );
  long.socket.send(' '.repeat(LIMITS.messageLength + 1));
  expect(inEnglish(await long.until(({ result }) => result)).result.reason).toBe(
    'That command cannot be read: it is too long.',
  );
  huge.socket.send(' '.repeat(LIMITS.greetingBytes + 1));
  expect(await huge.closed).toBe(1009);
  for (let count = 0; count < 3 * RATES.message.points; count++) fast.send({ type: 'ping' });
  expect(inEnglish(await fast.until(({ cause }) => cause)).reason).toBe('Messages came too fast.');

  const made = [];
  for (let table = 0; table <= RATES.table.points; table++)
    made.push(
      (await ask(url, codeOf(10 + table), creating('connect4', CONNECT4), from('198.51.100.1'))).reason,
    );
  expect(made.filter(Boolean)).toEqual(['Too many tables were made from here. Try again in an hour.']);
  await Promise.all(
    Array.from({ length: CONNECTIONS.fromAddress }, () => dial(url, CODE, null, from('198.51.100.2'))),
  );
  expect((await ask(url, CODE, null, from('198.51.100.2'))).reason).toBe(
    'Too many connections come from here.',
  );
  await expect(dial(url, 'not-a-code')).rejects.toThrow('404');
  expect(await calm.play(drop(0))).toBe('ok');
});
