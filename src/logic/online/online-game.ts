import type { NewGame } from '../host/new-game';
import type { Frame } from '../host/protocol';
import type { Game } from '../match/game';
import type { GameTypes, Rules } from '../match/rules';
import type { Save } from '../match/save';
import type { Schema } from '../schema';

/** As much of a move's result as the mover can know before the host has answered. */
export type Prediction<G extends GameTypes> = Pick<Frame<G>, 'view' | 'events' | 'toAct' | 'outcome'>;

/** What a game needs, besides its rules, to be played across devices. */
export interface OnlineGame<G extends GameTypes = GameTypes> extends Game<G> {
  /** Checks the options of a new table, which may come from anywhere. */
  readonly optionsSchema: Schema<G['options']>;
  rematch(this: void, save: Save<G>): NewGame<G>;
  /** Its events must be the first of those that the host will send. Null where nothing can be known, as for a roll. */
  predict(view: G['view'], move: G['move'], spent: number): Prediction<G> | null;
  /** The move that is made for the seat to act if it does not answer, where nobody should have to wait for it. */
  absentMove?(state: G['state']): G['move'] | null;
}

/** The prediction of a game that has no secrets, and so can simply be played. */
export function predictByRules<G extends GameTypes>(rules: Rules<G>): OnlineGame<G>['predict'] {
  return (view, move, spent) => {
    const step = rules.apply(view, rules.clock?.timed(view, move, spent) ?? move);
    if (!step.ok) return null;
    const { state, events } = step.value;
    return { view: state, events, toAct: rules.toAct(state), outcome: rules.outcome(state) };
  };
}
