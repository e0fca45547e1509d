import { Random } from '../../../match/random';
import { Failure } from '../../../result';
import { candidates, unpack } from '../candidates';
import { LIMITS } from '../codes';
import { BREAKER, DEFAULT_OPTIONS, mastermind } from '../rules';
import type { Code, Move, Space, State } from '../types';
import { chooseGuess } from './choose';
import type { Strategy } from './strategies';
import { pathOf, type Trees } from './tree';

/** How a strategy does over some secrets: its guesses in all, and the most for any one. */
export interface Evaluation {
  readonly secrets: number;
  readonly total: number;
  readonly worst: number;
}

/** Plays every secret of a space through the rules, and gives the running figures after each. */
export function* evaluate(space: Space, strategy: Strategy, trees: Trees): Generator<Evaluation> {
  const options = { ...DEFAULT_OPTIONS, ...space, tries: LIMITS.tries.max, source: 'set' } as const;
  const start = mastermind.setUp(options, 0);
  if (!start.ok) throw new Failure(start.reason);
  const random = Random.fromSeed(0);
  // A strategy's guess depends only on the answers so far, so each one is worked out once.
  const known = new Map<string, Code>();
  let figures = { secrets: 0, total: 0, worst: 0 };
  for (const secret of candidates(space, [])) {
    let state = play(start.value, { type: 'set', code: unpack(secret, space.pegs) });
    while (state.outcome === null) {
      const view = mastermind.view(state, BREAKER);
      const code =
        known.get(pathOf(view.rows)) ?? chooseGuess(view, view.rows, strategy, trees, random).guess;
      known.set(pathOf(view.rows), code);
      state = play(state, { type: 'guess', code });
    }
    if (state.outcome.reason !== 'solved') throw new Error(`The secret ${state.secret} was not found.`);
    figures = {
      secrets: figures.secrets + 1,
      total: figures.total + state.rows.length,
      worst: Math.max(figures.worst, state.rows.length),
    };
    yield figures;
  }
}

function play(state: State, move: Move): State {
  const step = mastermind.apply(state, move);
  if (!step.ok) throw new Failure(step.reason);
  return step.value.state;
}
