import { expose } from 'comlink';
import trees from '../../../../assets/mastermind/trees.json';
import { candidates } from '../../../logic/games/mastermind/candidates';
import { appraise, hint, type Appraisal, type Hint } from '../../../logic/games/mastermind/coach';
import { botMove } from '../../../logic/games/mastermind/solver/bot-move';
import type { Mastermind, Move, View } from '../../../logic/games/mastermind/types';
import type { BotRequest } from '../../../logic/match/bot';
import { Random } from '../../../logic/match/random';

const services = {
  move: (request: BotRequest<Mastermind>): Move => botMove(request, trees),
  count: (view: View): number => candidates(view, view.rows).length,
  hint: (view: View): Hint => hint(view, view.rows, trees, Random.fromSeed(0)),
  appraise: (view: View, row: number): Appraisal => appraise(view, view.rows, row, trees, Random.fromSeed(0)),
};

export type MastermindWorker = typeof services;

expose(services);
