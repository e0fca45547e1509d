import type { Save, Score } from '../../match/save';
import { capitalised } from '../../text/words';
import { summary } from './commentary';
import { explanationCost, TERMS } from './levels';
import type { Sudoku, View } from './types';

/** What solving the puzzle would earn as things stand. */
export function worth({ level, source, explained }: Pick<View, 'level' | 'source' | 'explained'>): number {
  return source === 'imported' ? 0 : Math.max(TERMS[level].points - explained * explanationCost(level), 0);
}

/** What a solved puzzle earns. An imported one's time is not held against those of new ones. */
export function score({ snapshot }: Save<Sudoku>): Score {
  const variant = capitalised(snapshot.level) + (snapshot.source === 'imported' ? ', imported' : '');
  return {
    points: [worth(snapshot)],
    isFinal: true,
    variant,
    note: (snapshot.source === 'daily' ? 'daily puzzle, ' : '') + summary(snapshot),
  };
}
