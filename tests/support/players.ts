import { describeScore, score } from '../../src/logic/games/connect4/score';
import { computer, human } from '../../src/logic/match/players';
import { resultOf } from '../../src/logic/players/result';
import { verbatim } from '../../src/logic/text/message';
import { matchOf } from './connect4';
import { english } from './english';

export const WON = '1 2 1 2 1 2 1';
export const LOST = '1 2 1 2 1 2 3 2';
export const CLUB = computer('club', 'club');
export const UNNAMED = human('', 'you');

const HASH = { N: 2, r: 1, p: 1, salt: '00'.repeat(16), hash: '00'.repeat(32) };

/** An account whose id is its name in lower case. */
export function account(name, email = `${name}@example.com`) {
  const login = email && { email, password: HASH, recovery: HASH };
  return { id: name.toLowerCase(), name, createdAt: 1, login, isRemembered: true };
}

export const [ANN, BOB] = [account('Ann'), account('Bob')];

export const seatOf = ({ id, name }) => ({ kind: 'human', name, player: id });
export const guest = (name) => ({ kind: 'human', name });

/** A save as the app would store it. */
export function scored(save, fields = {}) {
  return { ...save, score: save.outcome ? score(save) : undefined, ...fields };
}

export function gameOf(keys, seats, id = 'a', fields = {}) {
  return scored(matchOf(keys, seats, id).save, fields);
}

export const resultFrom = (...game) => resultOf(gameOf(...game));

/** What History's exports need, for games of Connect 4. */
export const exportNames = (accounts = []) => ({
  accounts,
  titleOf: () => verbatim('Connect 4'),
  describeScore: (_, stored) => describeScore(stored),
  text: english,
});
