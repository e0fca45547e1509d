import type { GameEntry } from '../entry';

export const mastermindEntry: GameEntry = {
  id: 'mastermind',
  title: 'Mastermind',
  blurb: 'Break the code in ten tries',
  tint: '#4a3450',
  loadPicture: async () => (await import('../../scenes/mastermind/picture')).loadPicture(),
  loadRules: () => import('../../ui/mastermind/rules'),
  loadReplay: () => import('./replay'),
  loadPage: () => import('./page'),
};
