import type { GameEntry } from '../entry';

export const chessEntry: GameEntry = {
  id: 'chess',
  title: 'Chess',
  blurb: 'A friend, or eight levels',
  tint: '#40302a',
  loadPicture: async () => (await import('../../scenes/chess/picture')).loadPicture(),
  loadRules: () => import('../../ui/chess/rules'),
  loadReplay: () => import('./replay'),
  loadPage: () => import('./page'),
};
