import type { Candidate } from './grid';
import type { State } from './types';

/** The stage at which the coach gives its reasoning, which costs points. */
export const LAST_STAGE = 3;

/** How many stages of a hint have been given. It is the same hint if it places or rules out nothing new. */
export function stagesGiven(
  { stage, told = [] }: Pick<State, 'stage' | 'told'>,
  about: readonly Candidate[],
): number {
  const stages = about.map((candidate) => told.find((some) => isSame(some, candidate))?.stage ?? 0);
  return Math.max(stage, stages.length > 0 ? Math.min(...stages) : 0);
}

/** The game once the next stage of a hint has been given, and counted. */
export function withNextStage(state: State, about: readonly Candidate[]): State {
  const stage = stagesGiven(state, about) + 1;
  const before = state.told ?? [];
  const risen = about.filter(
    (candidate) => !before.some((some) => isSame(some, candidate) && some.stage >= stage),
  );
  const told = [
    ...before.filter((some) => !risen.some((candidate) => isSame(some, candidate))),
    ...risen.map(({ cell, digit }) => ({ cell, digit, stage })),
  ];
  return {
    ...state,
    stage,
    asked: state.asked + Number(stage === 1),
    explained: state.explained + Number(stage === LAST_STAGE),
    ...(told.length > 0 && { told }),
  };
}

function isSame(a: Candidate, b: Candidate): boolean {
  return a.cell === b.cell && a.digit === b.digit;
}
