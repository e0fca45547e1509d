import { startThinking, type BotRequest } from '../../../match/bot';
import type { Oracle } from '../solver/oracle';
import { PERFECT_MS, perfectMove } from '../solver/perfect';
import type { Connect4, Move } from '../types';
import { BOTS } from './bots';
import { isLevel, PERFECT, THINKING_MS } from './levels';

/** Any level's move. Only Perfect loads the solver. */
export async function botMove(
  { view, level, seed }: BotRequest<Connect4>,
  loadOracle: () => Oracle | Promise<Oracle>,
  clock: { now(): number },
): Promise<Move> {
  if (isLevel(level)) return BOTS[level](view, startThinking(seed, THINKING_MS, clock));
  if (level !== PERFECT) throw new Error(`There is no level called “${level}”.`);
  const thinking = startThinking(seed, PERFECT_MS, clock);
  return perfectMove(await loadOracle(), view, thinking);
}
