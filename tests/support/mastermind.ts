import trees from '../../assets/mastermind/trees.json';
import { candidates, unpack } from '../../src/logic/games/mastermind/candidates';
import { answerTo } from '../../src/logic/games/mastermind/codes';
import { DEFAULT_OPTIONS, MAKER, mastermind } from '../../src/logic/games/mastermind/rules';
import { chooseGuess } from '../../src/logic/games/mastermind/solver/choose';
import { STRATEGIES } from '../../src/logic/games/mastermind/solver/strategies';
import { sure } from './results';

export const BOTS = Object.fromEntries(
  STRATEGIES.map((strategy) => [
    strategy,
    (view, { random }) => ({
      type: 'guess',
      code: chooseGuess(view, view.rows, strategy, trees, random).guess,
    }),
  ]),
);

export function begin(options = {}, seed = 0) {
  return sure(mastermind.setUp({ ...DEFAULT_OPTIONS, ...options }, seed));
}

export function act(state, ...moves) {
  return moves.reduce((now, move) => sure(mastermind.apply(now, move)).state, state);
}

/** A game with this secret, after some guesses. */
export function guessed(secret, guesses, options = {}) {
  return act({ ...begin(options), secret }, ...guesses.map((code) => ({ type: 'guess', code })));
}

export function anyOptions(random) {
  const source = random.pick(['drawn', 'set', 'in-mind']);
  return {
    ...DEFAULT_OPTIONS,
    pegs: 3 + random.below(2),
    colours: 4 + random.below(3),
    tries: 6,
    repeats: random.chance(0.5),
    source,
  };
}

function fitting(state) {
  return candidates(state, state.rows, 5).map((code) => unpack(code, state.pegs));
}

export function someMoves(state) {
  if (state.phase === 'answer')
    return fitting(state).map((secret) => Object.assign(answerTo(state.asked, secret), { type: 'answer' }));
  const codes =
    state.phase === 'set'
      ? fitting(state)
      : [
          ...fitting(state),
          ...['000000', '112233', '321012', '203121'].map((code) => code.slice(0, state.pegs)),
        ];
  return codes.map((code) => ({ type: state.phase, code }));
}

export function illegalMoves({ pegs }) {
  const codes = ['', '01', '0123456', '9'.repeat(pegs), 'abcd'.slice(0, pegs)];
  return [
    ...codes.flatMap((code) => [
      { type: 'guess', code },
      { type: 'set', code },
    ]),
    { type: 'answer', wellPlaced: pegs - 1, misplaced: 1 },
  ];
}

export function withOtherSecrets(state, seat) {
  const mayKnow = seat === MAKER || state.outcome !== null || state.secret === null;
  return mayKnow
    ? state
    : { ...state, secret: Array.from(state.secret, (digit) => (Number(digit) + 1) % state.colours).join('') };
}
