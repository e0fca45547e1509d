import type { Row } from '../../../../logic/games/risk/tournament/play';
import { entrantsOf, type Settings } from '../../../../logic/games/risk/tournament/settings';
import { counted, listed } from '../../../../logic/text/words';

export function verdict(settings: Settings, { winner, rounds }: Row): string {
  const length = counted(rounds, 'round');
  return winner === null ? `A draw after ${length}` : `${entrantsOf(settings)[winner].name} won in ${length}`;
}

export function namesOf(settings: Settings): string[] {
  return entrantsOf(settings).map(({ name }) => name);
}

export function mapsOf({ maps }: Settings): string {
  return listed(maps.map(({ name }) => name));
}

export function houseOf({ house }: Settings): string {
  const rules = [
    house.setsByFives && 'sets worth 5, 10, 15…',
    house.fortifyNeighboursOnly && 'fortify to neighbours only',
    house.moveInDice && 'move in at least the dice rolled',
    house.roundLimit !== null && `won on territories after round ${house.roundLimit}`,
  ];
  return rules.filter(Boolean).join('; ') || 'none';
}
