import type { GameEntry } from '../../shared/entry';

export const sudokuEntry: GameEntry = {
  id: 'sudoku',
  title: 'Sudoku',
  blurb: 'Five levels, and a coach',
  tint: '#3d5560',
  loadPicture: async () => (await import('../../../scenes/games/sudoku/picture')).loadPicture(),
  loadRules: () => import('../../../ui/games/sudoku/rules'),
  loadReplay: () => import('./replay'),
  loadPage: () => import('./page'),
};
