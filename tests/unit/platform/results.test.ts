import { describe, expect, it } from 'vitest';
import { originOfDaily } from '../../../src/logic/match/daily';
import { copyOf } from '../../../src/logic/match/save';
import { totalsRecord } from '../../../src/logic/players/totals';
import { adoptGuestGames, eraseGamesOf, guestsOf } from '../../../src/platform/players/ownership';
import { readResults, readTotals, recount } from '../../../src/platform/players/results';
import { matchOf } from '../../support/connect4';
import { device } from '../../support/device';
import { ANN, BOB, CLUB, gameOf, guest, LOST, scored, seatOf, UNNAMED, WON } from '../../support/players';

const [ann, bob] = [seatOf(ANN), seatOf(BOB)];

/** A device with running totals, which are checked against a fresh count each time that they are read. */
function household() {
  const machine = device();
  machine.disk.records.set('tally', totalsRecord([]));
  const points = async () => {
    const running = await readTotals(machine.store);
    expect(new Set(running)).toEqual(new Set(await recount(machine.store)));
    return Object.fromEntries(
      running.map(({ who, points: earned, played }) => [who, `${earned} in ${played}`]),
    );
  };
  const saves = async () => (await machine.store.keysUnder('save:')).toSorted((a, b) => a.localeCompare(b));
  return { ...machine, ...machine.openTab(), points, saves };
}

describe('a game counts once', () => {
  it('when it is won, undone, redone and left', async () => {
    const { write, points, saves } = household();
    const match = matchOf(WON, [ann, CLUB], 'a');
    for (const step of [() => 0, () => match.undo(), () => match.redo(), () => match.undo()]) {
      step();
      await write(scored(match.save));
      expect(await points()).toEqual({ ann: '15 in 1' });
    }
    await write(gameOf('', [ann, CLUB], 'b'));
    expect(await saves()).toEqual(['save:a', 'save:b']);
  });

  it('when a loss is taken back and won, for half', async () => {
    const { write, points, saves } = household();
    const match = matchOf(LOST, [ann, CLUB], 'a');
    await write(scored(match.save));
    match.undo();
    match.play({ kind: 'drop', column: 0 });
    await write(scored(match.save));
    expect([await points(), await saves()]).toEqual([{ ann: '8 in 1' }, ['save:a-1']]);
  });

  it('when copies of it are finished, by anyone', async () => {
    const { write, openTab, points } = household();
    await write(gameOf(WON, [ann, bob]));
    await openTab('bob').write(copyOf(gameOf(WON, [guest('Ann'), guest('Bob')]), 'x'));
    expect(await points()).toEqual({ ann: '10 in 1', bob: '0 in 1' });
    await write(copyOf(gameOf(LOST, [guest('Ann'), guest('Bob')]), 'y'));
    expect(await points()).toEqual({ ann: '10 in 1', bob: '0 in 1' });
  });

  it('and is not lost if the next one starts before it could be stored', async () => {
    const { disk, write, points } = household();
    disk.full = true;
    await write(gameOf(WON, [ann, CLUB]));
    disk.full = false;
    await write(gameOf('', [ann, CLUB], 'b'));
    expect(await points()).toEqual({ ann: '15 in 1' });
  });
});

it('gives a new account what it earned as a guest, and nobody else’s', async () => {
  const { store, write, openTab, points } = household();
  await write(gameOf(WON, [UNNAMED, CLUB], 'a'));
  await write(gameOf(LOST, [guest('Ann'), guest('Zoë')], 'b'));
  await write(gameOf('4', [UNNAMED, CLUB], 'c'));
  await store.set('named:guest:connect4:n', {
    version: 1,
    name: 'Mine',
    save: gameOf('1', [guest('Ann'), CLUB]),
  });
  expect(await guestsOf(store)).toMatchObject([
    { who: 'unnamed:you', games: 2, points: 15 },
    { who: 'guest:Zoë' },
    { who: 'guest:Ann', games: 2 },
  ]);

  await adoptGuestGames(store, ['unnamed:you', 'guest:Ann'], ANN);
  expect(await points()).toEqual({ ann: '15 in 2', 'guest:Zoë': '10 in 1' });
  expect([await openTab().slot.read(), await openTab('ann').slot.read()]).toMatchObject([
    null,
    { id: 'c', owner: 'ann', seats: [ann, CLUB] },
  ]);
  expect(await store.keysUnder('named:')).toEqual(['named:ann:connect4:n']);
});

it('deletes an account’s games, and only its name from those that it shared', async () => {
  const { disk, store, openTab, points, saves } = household();
  const [hers, his] = [openTab('ann'), openTab('bob')];
  await hers.write(gameOf(WON, [ann, CLUB], 'a', { owner: 'ann' }));
  await hers.write(gameOf(LOST, [ann, bob], 'b', { owner: 'ann' }));
  await hers.write(gameOf(LOST, [ann, guest('Zoë')], 'e', { owner: 'ann' }));
  await hers.write(gameOf('4', [ann, CLUB], 'c', { owner: 'ann' }));
  await his.write(gameOf('4', [bob, ann], 'd', { owner: 'bob' }));
  await store.set('named:ann:connect4:n', { version: 1, name: 'Mine', save: gameOf('1', [ann, CLUB]) });

  await eraseGamesOf(store, 'ann');
  expect([await points(), await saves(), (await readResults(store)).results.length]).toEqual([
    { bob: '10 in 1', 'guest:Zoë': '10 in 1' },
    ['save:b', 'save:d', 'save:e'],
    2,
  ]);
  expect(JSON.stringify([...disk.records])).not.toMatch(/Ann|Mine|:ann:/);
});

it('gives the winning seat to someone who says that they played both', async () => {
  const { store, write, points } = household();
  await write(gameOf(LOST, [guest('Red'), guest('Yellow')]));
  await adoptGuestGames(store, ['unnamed:red', 'unnamed:yellow'], ANN);
  await adoptGuestGames(store, ['unnamed:red'], ANN);
  expect(await points()).toEqual({ ann: '10 in 1', 'unnamed:red': '0 in 1' });
  expect((await store.get('save:a')).seats).toEqual([guest('Red'), ann]);
});

describe('a day’s puzzle pays an account once', () => {
  const daily = (player, id, keys = WON, day = 2) =>
    gameOf(keys, [player, CLUB], id, {
      owner: player.player ?? 'guest',
      origin: originOfDaily('sudoku', { year: 2026, month: 1, day }, player),
    });

  it('if it was solved as a guest first', async () => {
    const { store, write, openTab, points } = household();
    await write(daily(UNNAMED, 'a'));
    await adoptGuestGames(store, ['unnamed:you'], ANN);
    await openTab('ann').write(daily(ann, 'b'));
    const his = openTab('bob');
    await his.write(daily(bob, 'c', WON, 20));
    await his.write(daily(bob, 'd'));
    expect(await points()).toEqual({ ann: '15 in 1', bob: '30 in 2' });
  });

  it('if it is solved as a guest afterwards', async () => {
    const { store, write, openTab, points } = household();
    await openTab('ann').write(daily(ann, 'b'));
    await write(daily(UNNAMED, 'a'));
    await adoptGuestGames(store, ['unnamed:you'], ANN);
    expect(await points()).toEqual({ ann: '15 in 1', 'unnamed:you': '15 in 1' });
  });
});

it.each([
  ['another player', bob, false, 'current:bob:connect4'],
  ['a player who has a game of their own', bob, true, 'named:bob:connect4:s'],
  ['a guest', guest('Zoë'), false, 'current:guest:connect4'],
])('leaves a deleted account’s unfinished games with %s', async (_, other, isBusy, key) => {
  const { disk, store, openTab } = household();
  const owner = other.player ?? 'guest';
  const shared = gameOf('4 4', [ann, other], 's', { owner: 'ann' });
  await openTab('ann').write(shared);
  await store.set('named:ann:connect4:n', { version: 1, name: 'Tuesday', save: shared });
  if (isBusy) await openTab('bob').write(gameOf('1', [bob, CLUB], 'his', { owner }));

  await eraseGamesOf(store, 'ann');
  const kept = { owner, log: shared.log, seats: [{ name: '', alias: 'deleted' }, other] };
  expect(
    isBusy ? (await store.get(key)).save : await store.get(`save:${await store.get(key)}`),
  ).toMatchObject(kept);
  expect(await store.get(`named:${owner}:connect4:n`)).toMatchObject({ name: 'Tuesday', save: kept });
  expect(await openTab(owner).slot.read()).toMatchObject({ id: isBusy ? 'his' : 's' });
  expect(JSON.stringify([...disk.records])).not.toMatch(/Ann|:ann:/);
});

it('hands over the results that it cannot read', async () => {
  const { store, write } = household();
  await write(gameOf(WON, [ann, CLUB]));
  await store.set('result:b', { version: 2, id: 'b' });
  expect(await readResults(store)).toMatchObject({ results: [{ id: 'a' }], unreadable: [{ id: 'b' }] });
});

it('lets both guests of an unfinished game keep their seats, one after the other', async () => {
  const { store, write } = household();
  await write(gameOf('4', [guest('Ann'), guest('Bob')]));
  await adoptGuestGames(store, ['guest:Ann'], ANN);
  expect(await guestsOf(store)).toMatchObject([{ who: 'guest:Bob' }]);
  await adoptGuestGames(store, ['guest:Bob'], BOB);
  expect(await store.get('save:a')).toMatchObject({ owner: 'ann', seats: [ann, bob] });
});
