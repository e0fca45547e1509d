import fc from 'fast-check';
import { expect, it } from 'vitest';
import { DEFAULT_OPTIONS as CONNECT4 } from '../../../src/logic/games/connect4/rules';
import { STANDARD_RULES } from '../../../src/logic/games/risk/start-up';
import { computer } from '../../../src/logic/match/players';
import { Random } from '../../../src/logic/match/random';
import { readCode } from '../../../src/logic/online/codes';
import { readRecord } from '../../../src/logic/online/server/record';
import { PROTOCOL } from '../../../src/logic/online/wire';
import { inEnglish } from '../../support/english';
import { GAMES } from '../../support/games';
import { AWAY, CODE, Evening, HERE, ONLINE_GAMES } from '../../support/online';
import { RING } from '../../support/risk';

const OTHER = 'ZZZ999';
const anything = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.constantFrom(-1, 0, 1, 2, 6, 1e9, '', '__proto__', [], null),
);

/** A sound message with one part of it replaced or left out. */
function spoilt(sound) {
  const paths = (value) =>
    typeof value === 'object' && value
      ? Object.keys(value).flatMap((key) => [[key], ...paths(value[key]).map((rest) => [key, ...rest])])
      : [];
  return fc
    .tuple(fc.constantFrom(...paths(sound)), fc.option(anything, { nil: undefined }))
    .map(([path, value]) => {
      const copy = structuredClone(sound);
      path.slice(0, -1).reduce((inner, key) => inner[key], copy)[path.at(-1)] = value;
      return JSON.stringify(copy);
    });
}

it.each(GAMES.filter(({ id }) => id !== 'sudoku'))(
  '$id: arbitrary messages are refused in words, and harm no table',
  async (game) => {
    const options = {
      ...game.anyOptions(Random.fromSeed(1)),
      ...(game.id === 'risk' && { map: RING, roles: ['human', 'human'] }),
    };
    const evening = new Evening();
    const bystander = await evening.open('connect4', CONNECT4, [HERE, HERE], { code: OTHER });
    const before = evening.disk.get(OTHER);
    const devices = [await evening.open(game.id, options), await evening.join('Bo')];
    const token = 'a'.repeat(32);
    const create = {
      type: 'create',
      protocol: PROTOCOL,
      token,
      game: game.id,
      options,
      seats: [HERE, HERE],
      allowsHints: true,
    };
    const heard = [];
    let count = 0;
    const laterMessages = () => {
      const { id, snapshot, log } = evening.stored().save;
      const [seat, revision] = [game.rules.toAct(snapshot) ?? 0, log.length];
      const moves = snapshot.outcome ? [] : game.legalMoves(snapshot).slice(0, 2);
      const plays = [
        ...moves.map((move) => ({ type: 'move', move })),
        { type: 'hand-over', level: 'random', seat: 1 },
        { type: 'answer', accepts: true },
        { type: 'take-back' },
      ];
      const commands = [
        ...plays.map((command) => ({ type: 'play', game: id, request: { seat, revision, command } })),
        { type: 'join', name: 'Cy' },
        { type: 'move-seat', key: token },
        { type: 'rematch', game: id, wants: true },
      ];
      return [
        ...commands.map((command) => ({ type: 'command', id: `c${count++}`, command })),
        { type: 'ready', revision, moves: 1 },
        { type: 'react', reaction: 'wow' },
      ];
    };
    const junk = [fc.string({ unit: 'binary' }), fc.json()];
    await fc.assert(
      fc.asyncProperty(fc.gen(), async (draw) => {
        const code = `T${count++}`;
        const greeting = draw(() => fc.oneof(...junk, { weight: 8, arbitrary: spoilt(create) }));
        const answers = [];
        evening.dial(code, { received: (text) => answers.push(...JSON.parse(text).messages) }).send(greeting);
        const text = draw(() => fc.oneof(...junk, ...laterMessages().map(spoilt)));
        for (const { line } of devices) line.send(text);
        await evening.pass();
        expect(answers).toHaveLength(1);
        heard.push(answers[0]);
        for (const some of [code, CODE])
          if (evening.disk.has(some))
            expect(readRecord(evening.stored(some), ONLINE_GAMES).reason).toBeUndefined();
        expect(evening.reported).toEqual([]);
      }),
      { seed: 19, numRuns: 600 },
    );
    const replies = devices
      .flatMap(({ bytes }) => bytes.flatMap((text) => JSON.parse(text).messages))
      .map(({ result }) => result);
    const reasons = [...heard, ...replies].flatMap((answer) =>
      answer?.reason ? inEnglish(answer.reason) : [],
    );
    expect(reasons.length).toBeGreaterThan(1000);
    expect(reasons.filter((reason) => !reason.endsWith('.'))).toEqual([]);
    expect(devices.map(({ client }) => client.standing.name)).toEqual(['connected', 'connected']);
    expect(evening.disk.get(OTHER)).toBe(before);
    expect(await bystander.say({ type: 'move', move: { kind: 'drop', column: 0 } }, 0)).toBe('ok');
  },
);

it.each([
  [{ protocol: 99 }, /different versions of Parlour/],
  [{ token: 'short' }, /^That command cannot be read: token is not valid/],
  [{ game: 'sudoku' }, /no game called “sudoku”/],
  [{ options: { ...CONNECT4, width: 500 } }, /^That game cannot be set up: width is not valid/],
  [{ seats: [HERE] }, /wrong number of players/],
  [{ seats: [AWAY, computer('wizard', 'club')] }, /unknown computer level/],
  [{ seats: [computer('club', 'club'), computer('club', 'club')] }, /needs a seat for a person/],
  [
    { game: 'risk', options: { map: RING, roles: ['human', 'cheater'], house: STANDARD_RULES, first: 0 } },
    /players do not match/,
  ],
])('says why it makes no table of %j', async (change, reason) => {
  const create = {
    type: 'create',
    game: 'connect4',
    options: CONNECT4,
    seats: [HERE, AWAY],
    allowsHints: false,
  };
  expect((await new Evening().ask({ ...create, ...change })).reason).toMatch(reason);
});

it('makes a table once for the same device, refuses its code to another, and keeps one that it cannot open', async () => {
  const evening = new Evening();
  const { token } = await evening.open('connect4', CONNECT4);
  const stored = evening.stored();
  const create = {
    type: 'create',
    game: 'connect4',
    options: CONNECT4,
    seats: [HERE, AWAY],
    allowsHints: true,
  };
  expect([(await evening.ask({ ...create, token })).type, (await evening.ask(create)).cause]).toEqual([
    'summary',
    'code-taken',
  ]);
  expect(evening.stored()).toEqual(stored);
  for (const [change, reason] of [
    [{ version: 2 }, /newer version/],
    [{ places: 3 }, /damaged: places is not valid/],
  ]) {
    evening.disk.set(OTHER, JSON.stringify(Object.assign({}, stored, change)));
    expect((await evening.ask({ type: 'hello' }, OTHER)).reason).toMatch(reason);
    expect((await evening.ask(create, OTHER)).cause).toBe('code-taken');
  }
});

it.each([
  ['bcd234', 'BCD234'],
  [' BCD 234\n', 'BCD234'],
  ['bcd–234', 'BCD234'],
  ['ＢＣＤ２３４', 'BCD234'],
  ['Come and play: http://192.168.1.2:4173/#/join/BCD234.', 'BCD234'],
  ['BCD23', 'A code has 6 letters and digits.'],
  ['BCO234', 'No code has “O” in it. Look at that character again.'],
])('reads %j as %s', (typed, expected) => {
  const { value, reason } = inEnglish(readCode(typed));
  expect(value ?? reason).toBe(expected);
});
