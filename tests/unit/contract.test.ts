import { deepStrictEqual } from 'node:assert';
import { describe, expect, it } from 'vitest';
import { Match, replay } from '../../src/logic/match/match';
import { Random } from '../../src/logic/match/random';
import { readSave } from '../../src/logic/match/read-save';
import { newSave } from '../../src/logic/match/save';
import { inEnglish } from '../support/english';
import { GAMES } from '../support/games';
import { hostOf, jsonConnection, newGame, sendFrom } from '../support/host';
import { sure } from '../support/results';

// A game with several ways to play keeps the contract in each.
const CONTRACTS = GAMES.flatMap((game) =>
  (game.variants ?? [{}]).map((variant) => ({
    ...game,
    name: game.id,
    seeds: Array.from({ length: game.variants ? 8 : 24 }, (_, seed) => seed),
    ...variant,
  })),
);

function frozen(value) {
  if (!Object.isFrozen(value)) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

/** The save at every step of a random game. Everything is frozen, so a mutation would throw. */
function randomGame({ rules, anyOptions, legalMoves }, seed) {
  const random = Random.fromSeed(seed);
  const start = sure(rules.setUp(frozen(anyOptions(random)), seed));
  const seats = Array.from({ length: rules.seatCount(start) }, (_, n) => ({ kind: 'human', name: `P${n}` }));
  const match = new Match(rules, newSave(rules, { id: 'contract', now: 0, seed, seats, start }));
  const saves = [frozen(match.save)];
  while (match.actor !== null) {
    sure(match.play(frozen(random.pick(legalMoves(match.state)))));
    saves.push(frozen(match.save));
  }
  return saves;
}

/** A hosted game with a screen for each seat, and last a watcher's, all of them at the far end of JSON. */
function hosted(rules, save) {
  const { host } = hostOf(rules, save);
  const screens = [...save.seats.map((_, seat) => [seat]), []].map((held) => jsonConnection(host, held));
  const senderOf = (move) =>
    rules.senders?.(host.save.snapshot, move)?.[0] ?? rules.toAct(host.save.snapshot);
  const play = (move) => sendFrom(screens[senderOf(move)], senderOf(move), { type: 'move', move });
  return { host, screens, senderOf, play };
}

function anyNewGame({ rules, anyOptions }, seed, options = anyOptions(Random.fromSeed(seed))) {
  const count = rules.seatCount(sure(rules.setUp(options, seed)));
  const seats = Array.from({ length: count }, (_, n) => ({ kind: 'human', name: `P${n}` }));
  return newGame(rules, options, seats, seed);
}

describe.each(CONTRACTS)('$name keeps the contract', (game) => {
  const { rules, seeds } = game;
  const games = seeds.map((seed) => randomGame(game, seed));
  const saves = games.flat();

  it('plays the same game from the same seed, and another from another', () => {
    expect(seeds.map((seed) => randomGame(game, seed))).toEqual(games);
    expect(games[0].at(-1).log).not.toEqual(games[1].at(-1).log);
  });

  it('leaves its inputs as they were', () => {
    for (const { snapshot } of saves.filter(({ outcome }) => outcome === null)) {
      const copy = structuredClone(snapshot);
      for (const move of game.legalMoves(copy)) rules.apply(copy, move);
      deepStrictEqual(copy, snapshot);
    }
  });

  it('saves and loads an equal game at every step', () => {
    // Node's own comparison is as strict, and on thousands of saves many times faster.
    for (const save of saves) deepStrictEqual(sure(readSave(game, JSON.parse(JSON.stringify(save)))), save);
  });

  it('replays the log to the snapshot', () => {
    for (const { start, log, snapshot } of saves) expect(sure(replay(rules, start, log))).toEqual(snapshot);
  });

  it('refuses each illegal move with a reason, and changes nothing', () => {
    for (const save of saves) {
      const illegal = game.illegalMoves(save.snapshot);
      const match = new Match(rules, save);
      expect(illegal).not.toEqual([]);
      expect(illegal.filter((move) => !inEnglish(match.play(move)).reason?.endsWith('.'))).toEqual([]);
      expect(match.save).toBe(save);
    }
  });

  it('shows a seat nothing that depends on a secret', () => {
    for (const { snapshot, seats } of saves) {
      for (const seat of [null, ...seats.keys()]) {
        expect(rules.view(game.withOtherSecrets(snapshot, seat), seat)).toEqual(rules.view(snapshot, seat));
      }
    }
  });

  it.each(Object.keys(game.bots))('gets only legal moves from %s', (level) => {
    const random = Random.fromSeed(0);
    for (const steps of games) {
      for (const save of [random.pick(steps.slice(0, -1)), steps.at(-2)]) {
        const snapshot = game.seating?.(save.snapshot, level) ?? save.snapshot;
        let clockReads = 0;
        const view = rules.view(snapshot, rules.toAct(snapshot));
        const move = game.bots[level](view, { random, outOfTime: () => ++clockReads > 3 });
        expect(rules.apply(snapshot, move).reason).toBeUndefined();
      }
    }
  });
});

describe.each(CONTRACTS)('$name, through a connection that carries JSON,', (game) => {
  const { rules } = game;

  it.each([1, 2, 3])('is played to its end, with each seat told its own view: seed %i', async (seed) => {
    const { host, screens, play } = hosted(rules, anyNewGame(game, seed));
    const random = Random.fromSeed(seed);
    while (host.save.outcome === null) {
      expect(screens.map(({ frame }) => frame.record)).toEqual(screens.map(() => null));
      sure(await play(random.pick(game.legalMoves(host.save.snapshot))));
      const { snapshot, seats } = host.save;
      const views = [...seats.keys(), null].map((seat) => rules.view(snapshot, seat));
      deepStrictEqual(
        screens.map(({ frame }) => frame.view),
        JSON.parse(JSON.stringify(views)),
      );
    }
    for (const { frame } of screens) {
      const record = sure(readSave(game, frame.record));
      expect(sure(replay(rules, record.start, record.log))).toEqual(host.save.snapshot);
    }
  });

  it('refuses every move from the wrong seat, and for a stale revision', async () => {
    const { host, screens, senderOf, play } = hosted(rules, anyNewGame(game, 4));
    const random = Random.fromSeed(4);
    const reasons = new Set();
    while (host.save.outcome === null) {
      const { snapshot, log } = host.save;
      const move = random.pick(game.legalMoves(snapshot));
      const [seat, command, { revision }] = [senderOf(move), { type: 'move', move }, screens[0].frame];
      const others = [...screens.keys()].filter(
        (other) => !(rules.senders?.(snapshot, move) ?? [seat]).includes(other),
      );
      const tries = [
        ...others.flatMap((other) =>
          [seat, other].map((from) => screens[other].send({ seat: from, revision, command })),
        ),
        screens[seat].send({ seat, revision: revision + 1, command }),
      ];
      for (const { reason } of await Promise.all(tries)) reasons.add(inEnglish(reason));
      expect(host.save.log).toBe(log);
      sure(await play(move));
      reasons.add(inEnglish(await screens[seat].send({ seat, revision, command })).reason);
    }
    expect(reasons).toContain('That is not your seat.');
    expect(reasons).toContain('The game has moved on since then.');
    expect(reasons).not.toContain(undefined);
  });

  it.each([1, 2, 3])(
    'sends the others the same bytes whatever one seat’s secrets are: seed %i',
    async (seed) => {
      const {
        holder = null,
        options,
        starts = (start) => [start, start],
        opening,
        keepsSecret,
      } = game.secrets;
      const save = anyNewGame(game, seed, options);
      const twins = starts(save.start).map((start, twin) =>
        hosted(rules, { ...save, start, snapshot: start, seed: twin }),
      );
      if (opening) for (const [twin, { play }] of twins.entries()) sure(await play(opening[twin]));
      const random = Random.fromSeed(seed);
      for (;;) {
        const [one, other] = twins.map(({ host }) => host.save.snapshot);
        // The end of a game shows everything.
        const quiet = game.legalMoves(one).filter((move) => {
          const steps = [one, other].map((state) => rules.apply(state, move));
          return (
            steps.every((step) => step.ok && !rules.outcome(step.value.state)) &&
            (keepsSecret?.(move, one, other) ?? true)
          );
        });
        if (quiet.length === 0 || twins[0].host.save.log.length === 150) break;
        const move = random.pick(quiet);
        for (const { play } of twins) sure(await play(move));
      }
      const [one, other] = twins.map(({ host, screens }) => {
        // A screen that joins late is told of the past too.
        const late = jsonConnection(host, []);
        return [...screens, late].map(({ bytes }) => bytes.join('\n'));
      });
      expect(twins[0].host.save.log.length).toBeGreaterThan(3);
      expect(one.map((bytes, screen) => bytes === other[screen])).toEqual(
        one.map((_, screen) => screen !== holder),
      );
    },
  );
});
