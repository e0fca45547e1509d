import { mapName } from '../../../../logic/games/risk/map/names';
import type { Row } from '../../../../logic/games/risk/tournament/play';
import { namesOf, type Settings } from '../../../../logic/games/risk/tournament/settings';
import { listOf, msg, type Message } from '../../../../logic/text/message';
import { t } from '../../../../platform/language';

export function verdict(settings: Settings, { winner, rounds }: Row): Message {
  return winner === null
    ? msg('A draw after {rounds, plural, one {# round} other {# rounds}}', { rounds })
    : msg('{name} won in {rounds, plural, one {# round} other {# rounds}}', {
        name: namesOf(settings)[winner],
        rounds,
      });
}

export function mapsOf({ maps }: Settings): Message {
  return listOf(maps.map(mapName));
}

export function houseOf({ house }: Settings): string {
  const rules = [
    house.mode === 'missions' && t('secret missions'),
    house.mode === 'capitals' && t('capitals'),
    house.fog && t('fog'),
    house.cards === 'fives' && t('sets worth 5, 10, 15…'),
    house.cards === 'fixed' && t('sets of fixed worth'),
    house.claim && t('territories claimed in turn'),
    house.neutralArmy && t('a neutral army'),
    house.fortifyUnlimited && t('unlimited fortifying'),
    house.fortifyNeighboursOnly && t('fortify to neighbours only'),
    house.moveInDice && t('move in at least the dice rolled'),
    house.roundLimit !== null &&
      t('won on territories after round {round, number}', { round: house.roundLimit }),
  ].filter((rule) => rule !== false);
  return rules.length === 0
    ? t('none', undefined, 'house rules')
    : rules.reduce((rule, next) => t('{rule}; {next}', { rule, next }));
}
