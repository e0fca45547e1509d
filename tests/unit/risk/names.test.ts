import { expect, it } from 'vitest';
import { continentName, mapName, territoryName } from '../../../src/logic/games/risk/map/names';
import { pseudoCatalogue, withAccents } from '../../../src/logic/text/pseudo';
import { Translator } from '../../../src/logic/text/translator';
import { WORLD } from '../../support/risk';

const translator = new Translator('en-GB', pseudoCatalogue);
const namesOn = (map) =>
  [mapName(map), territoryName(map, 0), continentName(map, 0)].map((name) => translator.text(name));

it('translates the names on a built-in map', () =>
  expect(namesOn(WORLD)).toEqual(['World', 'Alaska', 'North America'].map(withAccents)));

it('shows the names on a user’s map as they were typed', () =>
  expect(namesOn({ ...WORLD, name: 'My {map}' })).toEqual(['My {map}', 'Alaska', 'North America']));

it('does so too for a library map that has a built-in map’s name', () =>
  expect(namesOn({ ...WORLD, name: 'Europe', pictures: {} })).toEqual(['Europe', 'Alaska', 'North America']));
