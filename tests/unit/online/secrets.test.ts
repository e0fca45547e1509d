import { expect, it } from 'vitest';
import { DEFAULT_OPTIONS as CODES } from '../../../src/logic/games/mastermind/rules';
import { decide } from '../../../src/logic/games/risk/bots/strategist/decide';
import { risk } from '../../../src/logic/games/risk/rules';
import { STANDARD_RULES } from '../../../src/logic/games/risk/start-up';
import { AWAY, Evening, HERE } from '../../support/online';
import { packetReader } from '../../support/packets';
import { WORLD } from '../../support/risk';

/** Every message that a device got while the game went on. Its end hands everyone the whole record. */
function recording({ bytes }) {
  const messages = bytes.flatMap(packetReader());
  return messages.slice(
    0,
    messages.findIndex(({ frame }) => frame?.outcome),
  );
}

function bytesBeforeTheEnd({ bytes }) {
  const read = packetReader();
  const end = bytes.findIndex((text) => read(text).some(({ frame }) => frame?.outcome));
  return bytes.slice(0, end).join('');
}

function valuesOf(name, value) {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => (key === name ? [inner] : valuesOf(name, inner)));
}

it('sends no device another’s cards, the deck or the dice’s key, through a whole game of Risk', async () => {
  const evening = new Evening(3);
  const options = {
    map: WORLD,
    roles: ['human', 'human', 'human'],
    house: { ...STANDARD_RULES, roundLimit: 9 },
    first: 0,
  };
  const ann = await evening.open('risk', options, [HERE, AWAY, AWAY]);
  const devices = [ann, await evening.join('Bo'), await evening.join('Cy'), await evening.arrive()];
  const states = [evening.stored().save.snapshot];
  while (states.at(-1).outcome === null) {
    const seat = risk.toAct(states.at(-1));
    expect(await devices[seat].play(decide(devices[seat].frame.view).move)).toBe('ok');
    states.push(evening.stored().save.snapshot);
    // A device that comes back is told of the past too.
    if (states.length % 40 === 0)
      await (devices[states.length % 3].goAway(), devices[states.length % 3].comeBack());
  }
  expect(states.at(-1).setsTraded).toBeGreaterThan(2);

  for (const [seat, device] of devices.entries()) {
    const messages = recording(device);
    const frames = messages.flatMap(({ frame }) => frame ?? []);
    expect(frames.length).toBeGreaterThanOrEqual(states.length - 1);
    for (const name of ['hands', 'deck', 'discards', 'random', 'seed', 'holder'])
      expect(valuesOf(name, messages)).toEqual([]);
    for (const frame of frames)
      for (const hand of valuesOf('hand', frame))
        expect(hand).toEqual(states[frame.revision].hands[seat] ?? []);
    // The only other cards are those of a set, which is traded face up.
    const shown = frames
      .flatMap(({ events, history }) => [...events, ...(history ?? [])])
      .filter(({ cards }) => Array.isArray(cards));
    expect(new Set(shown.map(({ type }) => type))).toEqual(new Set(['traded']));
    const secrets = [
      ...states[0].random.slice(0, 8),
      ...devices
        .filter((other) => other !== device)
        .flatMap(({ token, client }) => [token, ...client.info.seats.flatMap(({ key }) => key ?? [])]),
    ];
    expect(secrets.filter((secret) => JSON.stringify(messages).includes(secret))).toEqual([]);
  }
});

it('sends the breaker and a watcher the same bytes whichever code is hidden, through a whole game of Mastermind', async () => {
  const recordings = [];
  for (const code of ['4567', '7654']) {
    const evening = new Evening();
    const ann = await evening.open('mastermind', { ...CODES, source: 'set' });
    const [bo, watcher] = [await evening.join('Bo'), await evening.arrive()];
    await bo.play({ type: 'set', code });
    for (let round = 0; round < CODES.tries; round++)
      await ann.play({ type: 'guess', code: round % 2 ? '0123' : '4444' });
    expect(watcher.frame.view.secret).toBe(code);
    recordings.push([ann, watcher, bo].map((device) => bytesBeforeTheEnd(device)));
  }
  expect(recordings[0].map((text, device) => text === recordings[1][device])).toEqual([true, true, false]);
  expect(recordings[0].map((text) => text.includes('"4567"'))).toEqual([false, false, true]);
});
