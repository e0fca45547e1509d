import type { Save, Score } from '../../match/save';
import { contestPoints } from '../../players/points';
import { controlName } from './clocks';
import type { ChessGame } from './types';

/** What beating the computer is worth, for each of its levels. */
export const POINTS_A_LEVEL = 10;

/** What a finished game earns. One from a chosen position earns nothing. */
export function score(save: Save<ChessGame>): Score {
  const { isCustom, isChess960, control } = save.start;
  const points = contestPoints(save, (level) => POINTS_A_LEVEL * Number(level));
  const notes = [
    isChess960 && 'Chess960',
    isCustom && 'From a set position',
    control && controlName(control),
  ];
  return {
    points: points.map((some) => (isCustom ? 0 : some)),
    variant: save.seats.find(({ kind }) => kind === 'bot')?.name ?? 'Two players',
    moves: Math.ceil(save.snapshot.plies.length / 2),
    note: notes.filter(Boolean).join(', '),
  };
}
