import type { Save, Score } from '../../match/save';
import { contestPoints } from '../../players/points';
import type { EVERY_LEVEL } from './bot/levels';
import { boardMoves } from './resignation';
import type { Connect4 } from './types';

/** What beating each level is worth. */
export const BOUNTIES: Readonly<Record<(typeof EVERY_LEVEL)[number], number>> = {
  beginner: 5,
  club: 15,
  expert: 40,
  perfect: 100,
};

/** What a finished game earns. One that began with counters on the board earns nothing. */
export function score(save: Save<Connect4>): Score {
  const isSetUp = save.start.columns.some((column) => column.length > 0);
  const points = contestPoints(save, (level) => new Map(Object.entries(BOUNTIES)).get(level) ?? 0);
  const variant = save.seats.find(({ kind }) => kind === 'bot')?.name ?? 'Two players';
  const ifResigned = save.outcome?.reason === 'resignation' && {
    moves: boardMoves(save).length,
    note: 'By resignation',
  };
  return { points: points.map((some) => (isSetUp ? 0 : some)), variant, ...ifResigned };
}
