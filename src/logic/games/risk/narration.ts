import type { Outcome } from '../../match/rules';
import type { Player } from '../../match/players';
import { counted, listed } from '../../text/words';
import { nameOf } from './board';
import { armOf, PICTURE_BONUS } from './cards';
import { DRAW_AFTER } from './turns';
import type { EventOf, GameEvent, Placement, Position, Roll } from './types';

type Setting = Pick<Position, 'map'>;

const MOST_NARRATED = 12;
const MOST_LISTED = 8;

const ENDINGS: Readonly<Record<string, string>> = {
  conquest: 'The whole map is conquered.',
  resignation: 'Nobody else is still playing.',
  'most-territories': 'The round limit is reached, and the most territories wins.',
  tied: 'The round limit is reached, with a tie for the most territories.',
  stalemate: `No territory has changed hands for ${DRAW_AFTER.quietRounds} rounds.`,
  endless: `Nobody has won in ${DRAW_AFTER.rounds.toLocaleString('en-GB')} rounds.`,
};

/** A number of armies, in full: `1 army`, `12,000 armies`. */
export function troops(armies: number): string {
  return `${armies.toLocaleString('en-GB')} ${armies === 1 ? 'army' : 'armies'}`;
}

/** Why the game ended. */
export function ending({ reason }: Outcome): string {
  return ENDINGS[reason];
}

/** What happened, for someone who cannot see the map. Of a skipped stretch, only the end is told. */
export function narrate(events: readonly GameEvent[], seats: readonly Player[], setting: Setting): string {
  return events
    .slice(-MOST_NARRATED)
    .map((event) => describe(event, seats, setting))
    .join(' ');
}

/** The same events, with each run of placements made into one for each player. */
export function condensed(events: readonly GameEvent[]): GameEvent[] {
  const told: GameEvent[] = [];
  for (const event of events) {
    const runStart = told.findLastIndex(({ type }) => type !== 'placed') + 1;
    const place = told.findIndex(({ seat }, index) => index >= runStart && seat === event.seat);
    const earlier = told[place];
    if (event.type !== 'placed' || earlier?.type !== 'placed') told.push(event);
    else told[place] = { ...earlier, placements: summed([...earlier.placements, ...event.placements]) };
  }
  return told;
}

/** One event, with the figures needed to check it against the rules. */
export function describe(event: GameEvent, seats: readonly Player[], setting: Setting): string {
  const who = seats[event.seat].name;
  const at = (territory: number): string => nameOf(setting, territory);
  switch (event.type) {
    case 'turn-began':
      return income(event, who, setting);
    case 'placed':
      return `${who} placed ${briefly(event.placements.map(({ territory, armies }) => `${armies} on ${at(territory)}`))}.`;
    case 'traded': {
      const bonus = event.bonusAt === null ? '' : `, and ${PICTURE_BONUS} more on ${at(event.bonusAt)}`;
      return `${who} traded ${listed(event.cards.map(armOf))} for ${troops(event.armies)}${bonus}.`;
    }
    case 'challenged':
      return `${who} declared an attack on ${at(event.to)} from ${at(event.from)}.`;
    case 'fought':
      return `${who} attacked ${at(event.to)} from ${at(event.from)}${battle(event, seats)}`;
    case 'conquered':
      return `${who} took ${at(event.to)}${event.mayAddMore ? '' : ` with ${troops(event.armies)}`}.`;
    case 'occupied':
      return `${who} moved ${troops(event.garrison)} into ${at(event.to)}.`;
    case 'eliminated': {
      const cards =
        event.cards === 0 ? '' : `, ${event.kept ? 'taking' : 'discarding'} ${counted(event.cards, 'card')}`;
      return `${seats[event.by].name} eliminated ${who === 'You' ? 'you' : who}${cards}.`;
    }
    case 'attacks-ended':
      return event.forced ? `${who} had no attack left to make.` : `${who} ended the attack phase.`;
    case 'fortified':
      return `${who} moved ${troops(event.armies)} from ${at(event.from)} to ${at(event.to)}.`;
    case 'turn-ended':
      return `${who} ended the turn${event.drewCard ? ' and drew a card' : ''}.`;
    case 'doubled': {
      const gain = event.placements.reduce((sum, { armies }) => sum + armies, 0);
      return `${who} doubled its armies ${event.where === 'borders' ? 'on its borders' : 'everywhere'}, gaining ${troops(gain)}.`;
    }
    case 'overran':
      return `${who} took every neighbour: ${briefly(event.routes.map(({ to }) => at(to)))}.`;
    case 'resigned':
      return `${who} resigned.`;
    case 'handed-over':
      return `The computer took over the seat of ${who}.`;
    case 'ended':
      return ending(event.outcome);
  }
}

function summed(placements: readonly Placement[]): Placement[] {
  const sums = new Map<number, number>();
  for (const { territory, armies } of placements) sums.set(territory, (sums.get(territory) ?? 0) + armies);
  return [...sums].map(([territory, armies]) => ({ territory, armies }));
}

function briefly(items: readonly string[]): string {
  const more = items.length - MOST_LISTED;
  return listed(more > 1 ? [...items.slice(0, MOST_LISTED), `${more} more`] : items);
}

function income({ income: due }: EventOf<'turn-began'>, who: string, { map }: Setting): string {
  if (due === null) return `${who} began a turn, with no ordinary reinforcements.`;
  const land = counted(due.territories, 'territory', 'territories');
  if (due.continents.length === 0) return `${who} received ${troops(due.total)} for ${land}.`;
  const parts = [
    `${due.fromLand} for ${land}`,
    ...due.continents.map(
      (continent) => `${map.continents[continent].bonus} for ${map.continents[continent].name}`,
    ),
  ];
  return `${who} received ${troops(due.total)}: ${briefly(parts)}.`;
}

function battle({ seat, defender, fight }: EventOf<'fought'>, seats: readonly Player[]): string {
  const { rollCount, rolls, attackerLost, defenderLost } = fight;
  const shown = ({ attack, defence }: Roll): string => `${attack.join('-')} against ${defence.join('-')}`;
  const summary = rollCount > rolls.length ? ` in ${rollCount.toLocaleString('en-GB')} rolls, ending` : ':';
  const losses = [
    attackerLost > 0 ? [`${seats[seat].name} lost ${attackerLost}`] : [],
    defenderLost > 0 ? [`${seats[defender].name} lost ${defenderLost}`] : [],
  ];
  return `${summary} ${rolls.map(shown).join(', ')}. ${losses.flat().join('. ')}.`;
}
