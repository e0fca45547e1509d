import { deepStrictEqual } from 'node:assert';
import { expect, it } from 'vitest';
import { historyOf, revisionOf } from '../../../src/logic/host/frames';
import { computer } from '../../../src/logic/match/players';
import { GAMES } from '../../support/games';
import { AWAY, Evening, HERE } from '../../support/online';

const GAMES_OF_EACH = { connect4: 400, chess: 200, mastermind: 300, risk: 100 };
const LONGEST_CHESS_GAME = 30;
const asJson = (value) => JSON.parse(JSON.stringify(value));
const withoutTime = (move) => ({ ...move, spent: undefined });

function seatsFor({ roles = ['human', 'human'] }) {
  return roles.map((role, seat) =>
    role === 'computer' ? computer('aggressive', 'aggressive') : seat ? AWAY : HERE,
  );
}

/** Plays one game on a bad network, with a server that keeps crashing. */
async function playBadly({ id, rules, anyOptions, legalMoves }, seed, seen) {
  const evening = new Evening(seed);
  const { random, clock } = evening;
  const options = anyOptions(random);
  if (options.roles)
    Object.assign(options, {
      roles: options.roles.with(0, 'human'),
      house: { ...options.house, roundLimit: 2 },
    });
  const seats = seatsFor(options);
  const players = [await evening.open(id, options, seats, { allowsHints: true })];
  for (const seat of seats) if (seat.isRemote) players.push(await evening.join(''));
  const devices = [...players, await evening.arrive()];

  const delay = () => (random.chance(0.02) ? (seen.delayed++, random.below(3000)) : 10);
  evening.copies = () =>
    random.chance(0.02)
      ? (seen.dropped++, [])
      : random.chance(0.05)
        ? (seen.repeated++, [delay(), delay()])
        : [delay()];
  evening.writeTime = () => random.below(40);

  const [acknowledged, busy] = [[], new Set()];
  let hints = 0;
  const act = async (device, { snapshot, log }) => {
    const seat = device.frame.toAct;
    const isLong = id === 'chess' && log.length > LONGEST_CHESS_GAME;
    const mine = legalMoves(snapshot).filter(
      (move) => rules.senders?.(snapshot, move)?.includes(seat) ?? true,
    );
    const move = (isLong && mine.find(({ type }) => type === 'resign')) || random.pick(mine);
    const isHint = random.chance(0.1);
    busy.add(device);
    const { ok } = await device.send(isHint ? { type: 'hint' } : { type: 'move', move }, seat);
    busy.delete(device);
    if (ok && isHint) hints++;
    if (!ok || isHint) return;
    acknowledged.push([log.length, move]);
    // It must be on the disk by now, and not merely get there in the end.
    seen.early += Number(evening.stored().save.log.length <= log.length);
  };

  for (let { save } = evening.stored(); save.outcome === null || busy.size > 0; { save } = evening.stored()) {
    for (const device of players) {
      const { toAct, seats: seated, revision } = device.frame;
      const isUpToDate = revision === revisionOf(save) && toAct !== null;
      if (isUpToDate && seated[toAct].isMine && !busy.has(device)) void act(device, save);
      if (isUpToDate && seated[toAct].kind === 'bot')
        device.client.tell({ type: 'ready', revision, moves: 5 });
    }
    const isCalm = busy.size > 0 && devices.some(({ client }) => client.standing.name !== 'connected');
    await evening.pass(random.below(isCalm ? 3000 : 200));
    if (random.chance(0.02)) {
      seen.cut++;
      random.pick(devices).line?.cut();
    }
    if (evening.server && random.chance(0.01)) {
      seen.crashed++;
      evening.crash();
      clock.after(random.below(5000), () => evening.start());
    }
    if (clock.now() > 36e6) throw new Error(`Game ${seed} of ${id} is stuck.`);
  }
  evening.copies = () => [10];
  await evening.pass(40_000);
  return { evening, devices, acknowledged, hints };
}

it.each(GAMES.filter(({ id }) => id in GAMES_OF_EACH))(
  '$id: every device ends equal to the host and no acknowledged move is lost, whatever the network and the server do',
  async (game) => {
    const seen = { delayed: 0, dropped: 0, repeated: 0, cut: 0, crashed: 0, early: 0 };
    for (let seed = 0; seed < GAMES_OF_EACH[game.id]; seed++) {
      const { evening, devices, acknowledged, hints } = await playBadly(game, seed, seen);
      const { save } = evening.stored();
      for (const { frame, history } of devices) {
        const seat = frame.seats.findIndex(({ isMine }) => isMine);
        const viewer = seat < 0 ? null : seat;
        const view = asJson(game.rules.view(save.snapshot, viewer));
        deepStrictEqual(
          [seed, frame.revision, asJson(frame.view), frame.record.log],
          [seed, revisionOf(save), view, save.log],
        );
        if (game.rules.keepsHistory)
          deepStrictEqual(asJson(history), asJson(historyOf(game.rules, save, viewer)));
      }
      for (const [place, move] of acknowledged)
        deepStrictEqual(withoutTime(save.log[place].move), withoutTime(move));
      // A hint changes no revision, so only its receipt stops it from counting twice.
      deepStrictEqual([seed, save.help.hints, evening.reported], [seed, hints, []]);
    }
    const { early, ...troubles } = seen;
    expect(early).toBe(0);
    expect(Math.min(...Object.values(troubles))).toBeGreaterThan(25);
  },
);
