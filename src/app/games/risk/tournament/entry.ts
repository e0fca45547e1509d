import type { GameEntry } from '../../../shared/entry';

export const tournamentEntry: GameEntry = {
  id: 'tournament',
  title: 'Risk tournament',
  blurb: 'Watch the computers compete',
  tint: '#2f3558',
  loadPicture: async () => (await import('../picture')).loadPicture('tournament'),
  loadRules: () => import('../../../../ui/games/risk/tournament/rules'),
  loadPage: () => import('./page'),
  readProgress: async () =>
    (await (await import('./running')).runningId()) === null ? null : 'One is under way',
};
