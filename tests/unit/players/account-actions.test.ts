import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { originOfDaily } from '../../../src/logic/match/daily';
import { readBackup, writeBackup } from '../../../src/logic/players/backup';
import { english } from '../../support/english';
import { ANN, BOB, CLUB, gameOf, resultFrom, seatOf, UNNAMED, WON } from '../../support/players';
import { sure } from '../../support/results';

// The real hash is slow by design, and has its own test.
vi.mock('../../../src/app/players/credentials', () => ({
  isPassword: async (typed) => typed === 'right',
  newLogin: async (email) => ({ login: { ...ANN.login, email }, code: 'CODE' }),
}));

function webStorage() {
  const methods = {
    getItem: (key) => storage[key] ?? null,
    setItem: (key, value) => (storage[key] = value),
    removeItem: (key) => delete storage[key],
  };
  const storage = Object.create(methods);
  return storage;
}

/** The app's modules, as a tab that has just loaded has them. It is the tab in front until another is brought there. */
async function openTab(session = webStorage()) {
  vi.resetModules();
  const toFront = () => vi.stubGlobal('sessionStorage', session);
  toFront();
  const tab = {
    ...(await import('../../../src/app/players/account-actions')),
    ...(await import('../../../src/app/shared/lobby/game-in-progress')),
    ...(await import('../../../src/platform/players/current-player')),
    ...(await import('../../../src/platform/players/daily-attempts')),
    ...(await import('../../../src/platform/storage/saves')),
    ...(await import('../../../src/platform/storage/storage')),
    ...(await import('../../../src/platform/storage/unsaved')),
  };
  await tab.refreshAccounts();
  const keep = (save) => {
    tab.slotOf('connect4', save.owner).write(save);
    return tab.flushSaves();
  };
  return { ...tab, keep, session, toFront };
}

async function deviceOf(...accounts) {
  await (await openTab()).store.set('players', { version: 1, accounts });
  return openTab();
}

const form = (name, email = `${name}@example.org`, guests = []) => ({
  name,
  credentials: email && { email, password: 'right' },
  isRemembered: true,
  guests,
});
const nobody = () => [];

beforeEach(() => {
  vi.stubGlobal('indexedDB', new IDBFactory());
  vi.stubGlobal('localStorage', webStorage());
  vi.stubGlobal('navigator', {});
});

describe('a name', () => {
  it.each([form('ANN'), form(' A\u200Bnn', null)])('that is taken is refused at sign-up', async (given) =>
    expect(english((await (await deviceOf(ANN)).signUp(given)).faults.name)).toBe(
      'Another player has that name.',
    ),
  );

  it('goes to one of two tabs that ask for it at once', async () => {
    const { signUp, accounts } = await deviceOf();
    await Promise.all([signUp(form('Kim', 'a@b.c')), signUp(form('Kim', 'd@e.f'))]);
    expect(accounts.value).toHaveLength(1);
  });

  it('cannot be changed to another player’s', async () =>
    expect(english((await (await deviceOf(ANN, BOB)).rename(BOB, 'ann')).faults.name)).toContain(
      'Another player',
    ));

  it('that two accounts had already is numbered', async () =>
    expect((await deviceOf(ANN, { ...BOB, name: 'ann' })).accounts.value).toMatchObject([
      ANN,
      { id: 'bob', name: 'ann (2)' },
    ]));
});

describe('logging in', () => {
  it('keeps a guest’s games, beside the account’s own', async () => {
    const { keep, logIn, store, slotOf } = await deviceOf(ANN);
    await keep(gameOf('1', [seatOf(ANN), CLUB], 'hers', { owner: 'ann' }));
    await keep(gameOf(WON, [UNNAMED, CLUB], 'won'));
    await keep(gameOf('4', [UNNAMED, CLUB], 'begun'));
    await logIn(ANN.login.email, 'right', null, () => ['unnamed:you']);
    expect((await store.get('tally')).rows).toMatchObject([{ who: 'ann', points: 15 }]);
    expect(await slotOf('connect4', 'ann').read()).toMatchObject({ id: 'hers' });
    expect([...(await store.under('named:ann:')).values()]).toMatchObject([
      { reason: 'guest', save: { id: 'begun', owner: 'ann' } },
    ]);
  });

  it.each([
    [null, true],
    [false, false],
  ])('with Remember me at %s leaves it %s', async (asked, after) => {
    const { logIn, me } = await deviceOf(ANN);
    await logIn(ANN.login.email, 'right', asked, nobody);
    expect(me.value.isRemembered).toBe(after);
  });
});

it('counts a guest’s go at a daily code as the new account’s', async () => {
  const { signUp, noteDailyAttempt, readDailyAttempts, me } = await deviceOf();
  const daily = (player) => originOfDaily('mastermind', { year: 2026, month: 1, day: 2 }, player);
  noteDailyAttempt(daily(UNNAMED));
  await signUp(form('Kim', null, ['unnamed:you']));
  expect(readDailyAttempts()).toContain(daily(seatOf(me.value)));
});

it('keeps a guest’s game on the table if the accounts could be read only after it began', async () => {
  (await deviceOf(ANN)).switchTo(ANN);
  vi.resetModules();
  const { settleOnPlayer, refreshAccounts, owner } =
    await import('../../../src/platform/players/current-player');
  settleOnPlayer();
  await refreshAccounts();
  expect(owner.value).toBe('guest');
});

it('logs a player out of every tab, a reloaded one too, until they log in there again', async () => {
  const first = await deviceOf(ANN);
  first.switchTo(ANN);
  const [second, third] = [await openTab(), await openTab()];
  expect([second.owner.value, third.owner.value]).toEqual(['ann', 'ann']);
  first.toFront();
  first.switchTo(null);
  second.toFront();
  await second.refreshAccounts();
  expect([second.owner.value, (await openTab(third.session)).owner.value]).toEqual(['guest', 'guest']);
  second.toFront();
  second.switchTo(ANN);
  expect((await openTab(second.session)).owner.value).toBe('ann');
});

describe('a damaged account', () => {
  const torn = { ...ANN, login: { email: ANN.login.email, password: 7 } };

  it('locks nobody else out, and is kept through their changes', async () => {
    const { logIn, rename, store, me } = await deviceOf(torn, BOB, 7);
    expect(english((await logIn(ANN.login.email, 'right', null, nobody)).faults.email)).toContain('damaged');
    await logIn(BOB.login.email, 'right', null, nobody);
    await rename(me.value, 'Rob');
    expect((await store.get('players')).accounts).toEqual([{ ...BOB, name: 'Rob' }, torn]);
    expect([...(await store.under('aside:')).values()]).toEqual([[7]]);
  });

  it('has its games again after a new sign-up, even if the whole list was lost', async () => {
    const { keep, store, signUp, me } = await deviceOf(ANN);
    await keep(gameOf(WON, [seatOf(ANN), CLUB], 'a', { owner: 'ann' }));
    await store.set('players', 'garbage');
    await signUp(form('Ann', null));
    expect(me.value.id).toBe('ann');
  });

  it('has its games again after a new sign-up', async () => {
    const { signUp, me, damagedAccounts } = await deviceOf(torn);
    await signUp(form('Annie', ANN.login.email));
    expect([me.value.id, damagedAccounts.value]).toEqual(['ann', []]);
  });
});

it('lets anyone seated continue a game, unless they have their own', async () => {
  const { keep, holderOf } = await deviceOf(ANN, BOB);
  await keep(gameOf('4', [seatOf(ANN), seatOf(BOB)], 'shared', { owner: 'ann' }));
  const holders = (shown) =>
    Promise.all(['bob', 'kim', 'guest'].map((who) => holderOf('connect4', who, shown)));
  expect(await holders(null)).toEqual(['ann', 'kim', 'guest']);
  await keep(gameOf('1', [seatOf(BOB), CLUB], 'his', { owner: 'bob' }));
  expect([await holders(null), await holders('shared')]).toEqual([
    ['bob', 'kim', 'guest'],
    ['ann', 'kim', 'guest'],
  ]);
});

it.each([false, true])('backs up what could not be stored (after a reload: %s)', async (isReloaded) => {
  const before = await deviceOf(ANN);
  await before.keep(gameOf('1 2', [UNNAMED, CLUB], 'a', { savedAt: 1 }));
  const put = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
  await before.keep(gameOf(WON, [UNNAMED, CLUB], 'a', { savedAt: 2 }));
  await before.keep(gameOf('4 4 4', [UNNAMED, CLUB], 'b', { savedAt: 3 }));
  before.noteUnsavedWrites();
  const { store, gatherUnsaved, applyUnsaved, recordsIn } = isReloaded ? await openTab() : before;
  await store.set('map-draft', 'latest').catch(nobody);

  const contents = await store.under('');
  await applyUnsaved(recordsIn(contents), await gatherUnsaved());
  put.mockRestore();
  expect(Object.fromEntries(sure(readBackup(Buffer.from(writeBackup(contents, 1).join('')))))).toMatchObject({
    'current:guest:connect4': 'b',
    'save:b': { log: { length: 3 } },
    'result:a': { points: resultFrom(WON, [UNNAMED, CLUB]).points },
    'map-draft': 'latest',
  });
});
