import type { GameEntry } from '../../shared/entry';

export const chessEntry: GameEntry = {
  id: 'chess',
  title: 'Chess',
  blurb: 'A friend, or eight levels',
  tint: '#40302a',
  loadPicture: async () => (await import('../../../scenes/games/chess/picture')).loadPicture(),
  loadRules: () => import('../../../ui/games/chess/rules'),
  loadReplay: () => import('./replay'),
  loadPage: () => import('./page'),
};
