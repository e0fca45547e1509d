import { expose } from 'comlink';
import trees from '../../../../assets/mastermind/trees.json';
import { candidates } from '../../../logic/games/mastermind/candidates';
import { appraise, hint, type Appraisal, type Hint } from '../../../logic/games/mastermind/coach';
import { chooseGuess } from '../../../logic/games/mastermind/solver/choose';
import { STRATEGIES } from '../../../logic/games/mastermind/solver/strategies';
import type { Mastermind, Move, View } from '../../../logic/games/mastermind/types';
import type { BotRequest } from '../../../logic/match/bot';
import { Random } from '../../../logic/match/random';

const services = {
  move({ view, level, seed }: BotRequest<Mastermind>): Move {
    const strategy = STRATEGIES.find((some) => some === level);
    if (strategy === undefined) throw new Error(`There is no strategy called “${level}”.`);
    return {
      type: 'guess',
      code: chooseGuess(view, view.rows, strategy, trees, Random.fromSeed(seed)).guess,
    };
  },
  count: (view: View): number => candidates(view, view.rows).length,
  hint: (view: View): Hint => hint(view, view.rows, trees, Random.fromSeed(0)),
  appraise: (view: View, row: number): Appraisal => appraise(view, view.rows, row, trees, Random.fromSeed(0)),
};

export type MastermindWorker = typeof services;

expose(services);
