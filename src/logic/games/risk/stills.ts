import { playThrough } from '../../match/replay';
import { censusOf } from './chronicle';
import { risk } from './rules';
import type { Move, State } from './types';

/** The game at the start of a turn, or at its end. */
export interface Still {
  readonly state: State;
  /** How many moves had been made. */
  readonly played: number;
  readonly territories: readonly number[];
}

/** A still for the start of every turn after the start-up, and one for where the moves end. */
export function stillsOf(start: State, moves: readonly Move[]): Still[] {
  const stops: Omit<Still, 'territories'>[] = [];
  let last = { state: start, played: 0 };
  for (const { state, events } of playThrough(risk, start, moves)) {
    last = { state, played: last.played + 1 };
    if (events.some(({ type }) => type === 'turn-began')) stops.push(last);
  }
  if (stops.at(-1) !== last) stops.push(last);
  return stops.map((stop) => ({ ...stop, territories: censusOf(stop.state).territories }));
}
