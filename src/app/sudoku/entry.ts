import type { GameEntry } from '../entry';

export const sudokuEntry: GameEntry = {
  id: 'sudoku',
  title: 'Sudoku',
  blurb: 'Five levels, and a coach',
  tint: '#3d5560',
  loadPicture: async () => (await import('../../scenes/sudoku/picture')).loadPicture(),
  loadRules: () => import('../../ui/sudoku/rules'),
  loadReplay: () => import('./replay'),
  loadPage: () => import('./page'),
};
