import * as v from 'valibot';
import { checkFault, wholeNumber, type Schema } from '../../../schema';
import { msg } from '../../../text/message';
import { pictured, WILD } from '../cards';
import { isPossibleOn, type Mission } from '../missions';
import { colourSchema, picturesSchema } from './record';
import { MAP_LIMITS, type RiskMap } from './types';
import { isPassable } from './validate';

const coordinate = v.pipe(v.number(), v.finite());

/** A mission from a save or a map. */
export const missionSchema: Schema<Mission> = v.object({
  target: v.nullable(wholeNumber()),
  territories: wholeNumber(),
  armies: wholeNumber(1),
  continents: v.array(wholeNumber()),
  anyContinents: wholeNumber(),
});

const fields: Schema<RiskMap> = v.object({
  name: v.string(),
  wraps: v.boolean(),
  continents: v.array(
    v.object({
      name: v.string(),
      bonus: wholeNumber(-MAP_LIMITS.bonus, MAP_LIMITS.bonus),
      colour: v.optional(colourSchema),
    }),
  ),
  territories: v.pipe(
    v.array(
      v.object({
        name: v.string(),
        x: coordinate,
        y: coordinate,
        continent: wholeNumber(),
        neighbours: v.array(wholeNumber()),
      }),
    ),
    v.minLength(2),
    v.maxLength(MAP_LIMITS.territories),
  ),
  pictures: v.optional(picturesSchema),
  cards: v.optional(v.object({ pack: v.array(wholeNumber(WILD)), missions: v.array(missionSchema) })),
});

/** A map from a save: well formed, and one that can be played on. */
export const mapSchema: Schema<RiskMap> = v.pipe(
  fields,
  v.check((map) => refersToItself(map) && isPassable(map), checkFault(msg('its territories do not join up'))),
  v.check(cardsFit, checkFault(msg('its cards do not fit it'))),
);

function refersToItself({ continents, territories }: RiskMap): boolean {
  const inhabited = new Set(territories.map(({ continent }) => continent));
  return (
    inhabited.size === continents.length &&
    territories.every(
      ({ continent, neighbours }, self) =>
        continent < continents.length &&
        neighbours.every((other) => other !== self && other < territories.length),
    )
  );
}

function cardsFit(map: RiskMap): boolean {
  const { pack = [], missions = [] } = map.cards ?? {};
  return (
    pack.every((card) => pictured(card) < map.territories.length) &&
    missions.every((mission) => isPossibleOn(map, mission))
  );
}
