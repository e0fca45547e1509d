import { expect, it } from 'vitest';
import { connect4Game } from '../../../src/logic/games/connect4/game';
import { FORM } from '../../../src/logic/games/connect4/set-up';
import { readSetUp, seatsOf } from '../../../src/logic/games/risk/set-up';
import { remoteIn } from '../../../src/logic/match/options';
import { human } from '../../../src/logic/match/players';
import { isOpenTo, membershipKey, withSeats } from '../../../src/logic/online/client/membership';
import { readAccountList } from '../../../src/logic/players/account-list';
import { merge } from '../../../src/logic/players/merge';
import { readSeating, seated } from '../../../src/logic/players/seating';
import { readMemberships, recordFinished } from '../../../src/platform/online/memberships';
import { readServerAddress } from '../../../src/platform/online/server';
import { adoptGuestGames, eraseGamesOf, guestsOf } from '../../../src/platform/players/ownership';
import { readResults, readTotals } from '../../../src/platform/players/results';
import { device } from '../../support/device';
import { inEnglish } from '../../support/english';
import { ANN, BOB, gameOf, WON } from '../../support/players';

const AT_TABLE = [
  { ...human('Annie', 'red'), player: '0' },
  { ...human('', 'yellow'), player: '1' },
];
const FINISHED = gameOf(WON, AT_TABLE);
const EMPTY = {
  version: 1,
  code: 'BCD234',
  server: 'http://a/',
  game: 'connect4',
  seats: [],
  places: [],
  joinedAt: 1,
};
const member = (seat, account) =>
  withSeats(
    { ...EMPTY, token: String(seat).repeat(32), owner: account?.id ?? 'guest' },
    [AT_TABLE[seat]],
    account?.id,
  );
const totals = async (store) =>
  (await readTotals(store)).map(({ who, played, points }) => [who, played, points]);

it('records a game once, for this device’s player alone, and then for a second who sat there too', async () => {
  const { store } = device();
  for (const _ of [1, 2]) await recordFinished(store, connect4Game, FINISHED, member(0, ANN));
  expect(await totals(store)).toEqual([[ANN.id, 1, 10]]);
  await recordFinished(store, connect4Game, FINISHED, member(1));
  expect(await totals(store)).toEqual([
    [ANN.id, 1, 10],
    ['unnamed:you', 1, 0],
  ]);
  expect((await readResults(store)).results).toHaveLength(1);
  await expect(recordFinished(store, connect4Game, { ...FINISHED, log: 3 }, member(1))).rejects.toThrow(
    'damaged',
  );
});

it('gives a guest’s seat to the account that they make, restores it from a backup, and deletes it with the account', async () => {
  const { store } = device();
  await store.set(membershipKey(member(0)), member(0));
  expect(await guestsOf(store)).toEqual([{ who: 'guest:Annie', games: 1, points: 0 }]);
  await adoptGuestGames(store, ['guest:Annie'], ANN);
  const [adopted] = await readMemberships(store);
  expect([ANN.id, BOB.id, 'guest'].map((player) => isOpenTo(adopted, player))).toEqual([true, false, false]);
  const { writes } = merge(new Map(), readAccountList(null), await store.under('table:'), [], 0);
  expect([...writes.values()]).toEqual([adopted]);
  await eraseGamesOf(store, ANN.id);
  expect(await readMemberships(store)).toEqual([]);
});

it('seats another device from a link, and whoever is logged in at this screen', () => {
  const kinds = (players) =>
    players.map(({ kind, isRemote, player }) => (isRemote ? 'remote' : (player ?? kind)));
  const connect4 = (query) =>
    kinds(
      seated(
        FORM.players(FORM.read(query).values),
        readSeating(query, [], FORM.remoteSeats(query)),
        [ANN],
        ANN.id,
      ),
    );
  expect(
    [{ opponent: 'Remote' }, { player1: 'remote' }, { opponent: 'human', player1: 'remote' }].map(connect4),
  ).toEqual([
    [ANN.id, 'remote'],
    ['remote', 'bot'],
    ['remote', ANN.id],
  ]);
  const players = 'remote,random, remote,human';
  const { values, faults } = readSetUp({ players }, ['world']);
  const risk = seated(seatsOf(values), readSeating({}, [], remoteIn(players)), [ANN], ANN.id);
  expect([faults, kinds(risk)]).toEqual([[], ['remote', 'bot', 'remote', ANN.id]]);
});

it.each([
  ['http:', ' 192.168.1.20:4173 ', 'http://192.168.1.20:4173/'],
  ['https:', 'Games.example/parlour', 'https://games.example/parlour/'],
  ['https:', 'https://games.example/index.html#/join/BCD234', 'https://games.example/'],
  ['https:', 'wss://games.example', 'https://games.example/'],
  ['https:', 'http://localhost:4173', 'http://localhost:4173/'],
  ['https:', 'http://192.168.1.20:4173', /only a server that has HTTPS/],
  ['http:', 'ftp://games.example', /^That is not an address/],
  ['http:', 'my computer', /^That is not an address/],
  ['http:', 'games.example:port', /^That is not an address/],
])('on a page from %s reads the server’s address %j', (protocol, typed, expected) => {
  const { value, reason } = inEnglish(readServerAddress(typed, protocol));
  expect(value ?? reason).toMatch(expected);
});
