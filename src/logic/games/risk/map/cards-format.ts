import { accept, refuse, type Result } from '../../../result';
import { msg } from '../../../text/message';
import { quoted } from '../../../text/words';
import { PLAYERS } from '../board';
import { cardOf, WILD, type Arm } from '../cards';
import { isPossibleOn, type Mission } from '../missions';
import type { Card } from '../types';
import { sectionsOf, type FileLine } from './sections';
import type { MapCards, RiskMap } from './types';

/** A `.cards` file, read for one map. */
export interface CardsReport extends MapCards {
  /** The lines that name what the map does not have. Many maps borrow the file of a larger one. */
  readonly leftOut: readonly number[];
}

const ARMS = new Map<string, Arm>([
  ['infantry', 'infantry'],
  ['cavalry', 'cavalry'],
  ['cannon', 'artillery'],
  ['artillery', 'artillery'],
]);
const MISSION = /^(\d{1,9})\s+(\d{1,9})\s+(\d{1,9})((?:\s+(?:\d{1,9}|\*)){3})(?:\s|$)/;
const MOST_LINES = 10_000;

/** Reads the cards and missions of a Domination `.cards` file. Its wording is left aside, so that missions can be translated. */
export function readCards(text: string, map: RiskMap): Result<CardsReport> {
  const sections = sectionsOf(text).filter(({ name }) => name === 'cards' || name === 'missions');
  if (sections.length === 0) return refuse(msg('It has neither a [cards] nor a [missions] section.'));
  if (sections.reduce((sum, { lines }) => sum + lines.length, 0) > MOST_LINES)
    return refuse(msg('It has more than {limit, number} cards and missions.', { limit: MOST_LINES }));
  const pack: Card[] = [];
  const missions: Mission[] = [];
  const leftOut: number[] = [];
  for (const { name, lines } of sections) {
    for (const line of lines) {
      const read = name === 'cards' ? cardOn(line, map) : missionOn(line, map);
      if (!read.ok) return read;
      if (read.value === null) leftOut.push(line.number);
      else if (typeof read.value === 'number') pack.push(read.value);
      else missions.push(read.value);
    }
  }
  return accept({ pack, missions, leftOut });
}

function cardOn({ text, number }: FileLine, map: RiskMap): Result<Card | null> {
  const [kind, country = ''] = text.toLowerCase().split(/\s+/);
  if (kind === 'wildcard') return accept(WILD);
  const arm = ARMS.get(kind);
  if (arm === undefined || !/^\d+$/.test(country))
    return refuse(
      msg('Line {number} is not a card: {text}. A card is like “Infantry 12”, or “wildcard”.', {
        number,
        text: quoted(text),
      }),
    );
  const territory = Number(country) - 1;
  return accept(territory in map.territories ? cardOf(territory, arm) : null);
}

function missionOn({ text, number }: FileLine, map: RiskMap): Result<Mission | null> {
  const fields = MISSION.exec(text);
  if (fields === null)
    return refuse(
      msg(
        'Line {number} is not a mission: {text}. A mission begins with a player, territories, armies and three continents, as numbers.',
        { number, text: quoted(text) },
      ),
    );
  const [player, territories, armies] = fields.slice(1, 4).map(Number);
  const named = fields[4].trim().split(/\s+/);
  const continents = [...new Set(named.map(Number).filter(Boolean))].map((continent) => continent - 1);
  const anyContinents = named.filter((word) => word === '*').length;
  const hasNoFallBack = player > 0 && territories + continents.length + anyContinents === 0;
  const mission = {
    target: player === 0 ? null : player - 1,
    territories: hasNoFallBack ? map.territories.length : territories,
    armies: Math.max(armies, 1),
    continents,
    anyContinents,
  };
  return accept(player <= PLAYERS.max && isPossibleOn(map, mission) ? mission : null);
}
