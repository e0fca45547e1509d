import { Host } from '../../src/logic/host/host';
import { beginGame } from '../../src/logic/host/new-game';
import { Random } from '../../src/logic/match/random';
import { sure } from './results';

/** A clock that moves only when it is told to. */
export function manualClock() {
  let now = 0;
  const timers = new Set();
  return {
    now: () => now,
    after(milliseconds, call) {
      const timer = { due: now + milliseconds, call };
      timers.add(timer);
      return () => timers.delete(timer);
    },
    /** Runs the next timer, unless it is due after `end`. */
    step(end = Infinity) {
      let next = null;
      for (const timer of timers)
        if (timer.due <= end && (next === null || timer.due < next.due)) next = timer;
      if (next === null) return false;
      timers.delete(next);
      now = next.due;
      next.call();
      return true;
    },
    pass(milliseconds) {
      const end = now + milliseconds;
      while (this.step(end));
      now = end;
    },
  };
}

/** Lets every promise that can settle do so. */
export const settled = () => new Promise((resolve) => setImmediate(resolve));

/** A new game's save, with a key that follows from the seed. */
export function newGame(rules, options, seats, seed = 1) {
  const random = Random.fromSeed(seed);
  const randomWords = (count) => Array.from({ length: count }, () => random.below(2 ** 32));
  return sure(beginGame(rules, { options, seats }, { id: 'game', now: 0, randomWords }));
}

/** An open host with a manual clock, and a list for a store. */
export function hostOf(rules, save, world = {}) {
  const [clock, stored] = [manualClock(), []];
  const host = new Host(rules, save, {
    clock,
    store: (some) => stored.push(some),
    pace: async () => 1,
    ...world,
  });
  host.open();
  return { host, clock, stored };
}

/** A connection that carries nothing but JSON text, and never at once, as a socket would. `bytes` is all that it got. */
export function jsonConnection(host, seats) {
  const far = host.connect(seats);
  const listeners = [];
  const bytes = [JSON.stringify(far.frame)];
  const near = {
    bytes,
    frame: JSON.parse(bytes[0]),
    listen: (listener) => listeners.push(listener),
    async send(request) {
      const sent = await Promise.resolve(JSON.stringify(request));
      const reply = JSON.stringify(await far.send(JSON.parse(sent)));
      bytes.push(reply);
      return JSON.parse(reply);
    },
    close: () => far.close(),
  };
  far.listen((frame) => {
    const text = JSON.stringify(frame);
    bytes.push(text);
    queueMicrotask(() => {
      near.frame = JSON.parse(text);
      for (const listener of listeners) listener(near.frame);
    });
  });
  return near;
}

/** Sends a command for the revision that the connection has seen. */
export const sendFrom = (connection, seat, command) =>
  connection.send({ seat, revision: connection.frame.revision, command });
