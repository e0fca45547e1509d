import { STANDARD_RULES } from '../../src/logic/games/risk/start-up';
import { locate, playGames } from '../../src/logic/games/risk/tournament/play';
import { Results } from '../../src/logic/games/risk/tournament/results';
import { builtIn } from './risk';

export function settingsOf(changes = {}) {
  const maps = [builtIn('three-isles'), builtIn('inner-sea')];
  return {
    maps,
    players: ['aggressive', 'random'],
    games: 3,
    turns: 10,
    seed: 1,
    house: STANDARD_RULES,
    long: false,
    ...changes,
  };
}

export function rowOf(settings, index) {
  const { mapSettings, game } = locate(settings, index);
  return playGames(mapSettings, game, 1)[0];
}

export function resultsOf(settings) {
  const results = new Results(settings);
  for (let index = 0; index < results.total; index++) results.set(index, rowOf(settings, index));
  return results;
}
