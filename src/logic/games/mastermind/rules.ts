import { Random } from '../../match/random';
import type { Rules, Step } from '../../match/rules';
import { accept, refuse, type Result } from '../../result';
import { listOf, msg } from '../../text/message';
import { contradiction } from './candidates';
import { answerTo, codeFault, drawSecret, spaceFault } from './codes';
import { moveSchema, stateSchema } from './schemas';
import type { Code, GameEvent, Mastermind, Options, Row, State } from './types';

/** The seat that guesses. */
export const BREAKER = 0;

/** The seat whose secret it is. */
export const MAKER = 1;

/** Four different pegs out of eight, in ten tries. */
export const DEFAULT_OPTIONS: Options = {
  pegs: 4,
  colours: 8,
  repeats: false,
  tries: 10,
  source: 'drawn',
  isPractice: false,
  isScored: true,
};

const AWAITED = {
  set: msg('The secret must be set first.'),
  guess: msg('It is time for a guess.'),
  answer: msg('The last guess needs its answer.'),
};

/** Mastermind. */
export const mastermind: Rules<Mastermind> = {
  id: 'mastermind',
  migrations: [],
  stateSchema,
  moveSchema,

  setUp({ dailySeed, ...options }, seed) {
    const fault = spaceFault(options);
    if (fault !== null) return refuse(fault);
    const isDrawn = options.source === 'drawn' || options.source === 'daily';
    const secret = isDrawn ? drawSecret(options, Random.fromSeed(dailySeed ?? seed)) : null;
    return accept({
      ...options,
      phase: options.source === 'set' ? 'set' : 'guess',
      secret,
      rows: [],
      asked: null,
      outcome: null,
    });
  },

  apply(state, move) {
    if (state.outcome) return refuse(msg('The game is over.'));
    if (move.type !== state.phase && (move.type !== 'give-up' || state.phase !== 'guess'))
      return refuse(AWAITED[state.phase]);
    switch (move.type) {
      case 'set':
        return hide(state, move.code);
      case 'guess':
        return guess(state, move.code);
      case 'answer':
        return takeAnswer(state, {
          guess: state.asked ?? '',
          wellPlaced: move.wellPlaced,
          misplaced: move.misplaced,
        });
      case 'give-up':
        return accept(end(state, 'gave-up', []));
    }
  },

  seatCount: () => 2,
  toAct: ({ outcome, phase }) => (outcome ? null : phase === 'guess' ? BREAKER : MAKER),
  view: (state, seat) =>
    seat === MAKER || state.isPractice || state.outcome ? state : { ...state, secret: null },
  outcome: (state) => state.outcome,
  reveals: (event) =>
    event.type === 'hidden' || event.type === 'ended' || (event.type === 'answered' && event.isFinal),
};

function hide(state: State, secret: Code): Result<Step<Mastermind>> {
  const fault = codeFault(state, secret);
  return fault
    ? refuse(fault)
    : accept({ state: { ...state, phase: 'guess', secret }, events: [{ type: 'hidden' }] });
}

function guess(state: State, code: Code): Result<Step<Mastermind>> {
  const fault = codeFault({ ...state, repeats: true }, code);
  if (fault !== null) return refuse(fault);
  const guessed = { type: 'guessed', row: state.rows.length, guess: code } as const;
  if (state.secret === null)
    return accept({ state: { ...state, phase: 'answer', asked: code }, events: [guessed] });
  return accept(record(state, { guess: code, ...answerTo(code, state.secret) }, [guessed]));
}

function takeAnswer(state: State, row: Row): Result<Step<Mastermind>> {
  const rounds = contradiction(state, [...state.rows, row]).map((place) => place + 1);
  if (rounds.length === 0) return accept(record(state, row, []));
  if (rounds.length === 1)
    return refuse(msg('No secret of this game gives that answer to {guess}.', { guess: row.guess }));
  return refuse(
    msg('The answers in rows {rows} contradict each other. Change this one, or undo to an earlier one.', {
      rows: listOf(rounds),
    }),
  );
}

function record(state: State, row: Row, before: readonly GameEvent[]): Step<Mastermind> {
  const { wellPlaced, misplaced } = row;
  // A person's own answer tells them nothing new, so they may take it back.
  const isFinal = state.source !== 'in-mind';
  const events = [
    ...before,
    { type: 'answered', row: state.rows.length, wellPlaced, misplaced, isFinal } as const,
  ];
  const next: State = { ...state, phase: 'guess', asked: null, rows: [...state.rows, row] };
  if (wellPlaced === state.pegs) return end({ ...next, secret: row.guess }, 'solved', events);
  return next.rows.length === state.tries ? end(next, 'out-of-tries', events) : { state: next, events };
}

function end(
  state: State,
  reason: 'solved' | 'out-of-tries' | 'gave-up',
  before: readonly GameEvent[],
): Step<Mastermind> {
  const isSolved = reason === 'solved';
  return {
    state: { ...state, outcome: { result: 'win', winner: isSolved ? BREAKER : MAKER, reason } },
    events: [...before, { type: 'ended', isSolved, secret: state.secret }],
  };
}
