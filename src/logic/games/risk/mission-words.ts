import { playerName, type Player } from '../../match/players';
import type { Seat } from '../../match/rules';
import { listOf, msg, sentences, type Message } from '../../text/message';
import { continentsOf, territoriesOf } from './board';
import { graphOf } from './map/graph';
import { continentName } from './map/names';
import { garrisoned, type Mission } from './missions';
import type { Position, View } from './types';

/** What a mission asks, and while it matters what it would fall back on. */
export function missionInWords(position: Position, seats: readonly Player[], mission: Mission): Message {
  const holding = demands(position, mission);
  if (mission.target === null) return holding;
  return sentences(
    msg('Destroy {name}.', { name: playerName(seats[mission.target]) }),
    position.outcome === null &&
      sentences(msg('If someone else does, this is your mission instead.'), holding),
  );
}

/** How far a player has got with their mission. */
export function missionProgress(view: View, seat: Seat, mission: Mission): Message {
  const { target, territories, continents, anyContinents } = mission;
  if (target !== null)
    return msg(
      '{left, plural, one {# territory} other {# territories}} {fog, select, true {in sight} other {left}}',
      { left: territoriesOf(view, target).length, fog: String(view.hasLand !== null) },
    );
  const named = continents.flatMap((continent) => graphOf(view.map).members[continent]);
  const others = continentsOf(view, seat).filter((continent) => !continents.includes(continent)).length;
  const parts = [
    [named.filter((member) => view.owners[member] === seat).length, named.length],
    [garrisoned(view, seat, mission), territories],
  ].flatMap(([held, all]) =>
    all > 0
      ? msg('{held, number} of {all, plural, one {# territory} other {# territories}}', { held, all })
      : [],
  );
  const any = msg('{held, number} of {all, plural, one {# continent} other {# continents}} of your choice', {
    held: Math.min(others, anyContinents),
    all: anyContinents,
  });
  return listOf(anyContinents > 0 ? [...parts, any] : parts, 'dots');
}

function demands(
  { map }: Position,
  { territories, armies, continents, anyContinents: any }: Mission,
): Message {
  const names = listOf(continents.map((continent) => continentName(map, continent)));
  return sentences(
    continents.length > 0 &&
      msg(
        'Hold {names}{any, plural, =0 {} one {, and any other continent} other {, and any # other continents}}.',
        { names, any },
      ),
    continents.length === 0 &&
      any > 0 &&
      msg('Hold {any, plural, one {any continent} other {any # continents}}.', { any }),
    territories > 0 &&
      msg(
        'Hold {territories, plural, one {# territory} other {# territories}}{armies, plural, =1 {} other {, with at least # armies on each}}.',
        { territories, armies },
      ),
  );
}
