import type { GameEntry } from '../../shared/entry';

export const mastermindEntry: GameEntry = {
  id: 'mastermind',
  title: 'Mastermind',
  blurb: 'Break the code in ten tries',
  tint: '#4a3450',
  loadPicture: async () => (await import('../../../scenes/games/mastermind/picture')).loadPicture(),
  loadRules: () => import('../../../ui/games/mastermind/rules'),
  loadReplay: () => import('./replay'),
  loadPage: () => import('./page'),
};
