import * as v from 'valibot';
import { checkFault, wholeNumber, type Schema } from '../../schema';
import { msg } from '../../text/message';
import { contradiction } from './candidates';
import { codeFault, fits, LIMITS, spaceFault } from './codes';
import type { Move, State } from './types';

const code = v.pipe(v.string(), v.regex(/^\d{3,6}$/));
const answer = { wellPlaced: wholeNumber(0, LIMITS.pegs.max), misplaced: wholeNumber(0, LIMITS.pegs.max) };

const fields: Schema<State> = v.object({
  pegs: v.number(),
  colours: v.number(),
  repeats: v.boolean(),
  tries: v.number(),
  source: v.picklist(['drawn', 'daily', 'set', 'in-mind']),
  isPractice: v.boolean(),
  isScored: v.boolean(),
  phase: v.picklist(['set', 'guess', 'answer']),
  secret: v.nullable(code),
  rows: v.array(v.object({ guess: code, ...answer })),
  asked: v.nullable(code),
  outcome: v.nullable(
    v.object({
      result: v.literal('win'),
      winner: wholeNumber(0, 1),
      reason: v.picklist(['solved', 'out-of-tries', 'gave-up']),
    }),
  ),
});

/** A move from a file or a worker. */
export const moveSchema: Schema<Move> = v.variant('type', [
  v.object({ type: v.picklist(['set', 'guess']), code }),
  v.object({ type: v.literal('answer'), ...answer }),
  v.object({ type: v.literal('give-up') }),
]);

/** A game from a file or from storage: well formed, and one that play can go on from. */
export const stateSchema: Schema<State> = v.pipe(
  fields,
  v.check((state) => spaceFault(state) === null, checkFault(msg('there is no game of its size'))),
  v.check(codesFit, checkFault(msg('its codes do not fit the game'))),
  v.check(answersFit, checkFault(msg('its answers do not fit the secret'))),
  v.check(phaseFits, checkFault(msg('it is not at a point that play can reach'))),
);

function codesFit(state: State): boolean {
  const guesses = [...state.rows.map(({ guess }) => guess), ...(state.asked === null ? [] : [state.asked])];
  const isSecretSound = state.secret === null || codeFault(state, state.secret) === null;
  return (
    isSecretSound &&
    guesses.length <= state.tries &&
    guesses.every((guess) => !codeFault({ ...state, repeats: true }, guess))
  );
}

function answersFit({ secret, rows, ...space }: State): boolean {
  return secret === null ? contradiction(space, rows).length === 0 : rows.every((row) => fits(secret, row));
}

function phaseFits({ phase, secret, source, asked, rows, tries, pegs, outcome }: State): boolean {
  if (outcome !== null) return true;
  const isOpen = rows.length < tries && rows.every(({ wellPlaced }) => wellPlaced < pegs);
  return (
    isOpen &&
    (phase === 'answer') === (asked !== null) &&
    (secret === null) === (phase === 'set' || source === 'in-mind')
  );
}
