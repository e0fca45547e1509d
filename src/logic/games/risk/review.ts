import { playThrough } from '../../match/replay';
import type { Seat } from '../../match/rules';
import type { Save } from '../../match/save';
import { counted, listed } from '../../text/words';
import { continentsOf, nameOf } from './board';
import type { Territory } from './map/types';
import { describe, troops } from './narration';
import { risk } from './rules';
import type { Still } from './stills';
import type { GameEvent, Risk, State } from './types';

/** What one player's turn came to. */
export interface TurnReport {
  readonly seat: Seat;
  readonly round: number;
  readonly taken: readonly Territory[];
  readonly text: string;
}

const MOST_NAMED = 3;
const NOTABLE_LUCK = 1.5;
const TOLD_AS_THEY_ARE = new Set<GameEvent['type']>(['eliminated', 'resigned', 'handed-over', 'ended']);

/** The turn that leads from one still to the next. */
export function reportOn({ log, seats }: Save<Risk>, before: Still, after: Still): TurnReport {
  const { turn: seat, round, owners } = before.state;
  const moves = log.slice(before.played, after.played).map(({ move }) => move);
  const events = [...playThrough(risk, before.state, moves)].flatMap((step) => step.events);
  const taken = [...owners.keys()].filter((some) => owners[some] !== after.state.owners[some]);
  const sentences = [
    `${seats[seat].name} ${trades(events)}${gains(before.state, taken, events)}.`,
    ...continentNews(before.state, after.state, seats),
    ...costs(events),
    ...events.flatMap((event) =>
      TOLD_AS_THEY_ARE.has(event.type) ? describe(event, seats, after.state) : [],
    ),
  ];
  return { seat, round, taken, text: sentences.join(' ') };
}

/** The still from which the winner always held the most land; null in a draw, or if they never or always did. */
export function turningPoint({ outcome }: Save<Risk>, stills: readonly Still[]): number | null {
  if (outcome?.result !== 'win') return null;
  const lastBehind = stills.findLastIndex(({ territories }) =>
    territories.some((held, seat) => seat !== outcome.winner && held >= territories[outcome.winner]),
  );
  return lastBehind < 0 || lastBehind === stills.length - 1 ? null : lastBehind + 1;
}

/** What the review says of a turn, or with no report, before the first of so many. */
export function remarkOn(
  report: TurnReport | null,
  isTurningPoint: boolean,
  turns: number,
): { readonly headline: string; readonly detail: string } {
  if (report === null)
    return {
      headline: 'The start',
      detail: `The armies are placed. Step through the game’s ${counted(turns, 'turn')} to see what each came to.`,
    };
  return isTurningPoint
    ? {
        headline: 'Turning point',
        detail: `${report.text} This was round ${report.round}, and the winner never lost the lead after it.`,
      }
    : { headline: `Round ${report.round}`, detail: report.text };
}

function trades(events: readonly GameEvent[]): string {
  const armies = events.reduce((sum, event) => sum + (event.type === 'traded' ? event.armies : 0), 0);
  return armies > 0 ? `traded cards for ${troops(armies)}, and ` : '';
}

function gains(state: State, taken: readonly Territory[], events: readonly GameEvent[]): string {
  if (taken.length > MOST_NAMED) return `took ${counted(taken.length, 'territory', 'territories')}`;
  if (taken.length > 0) return `took ${listed(taken.map((territory) => nameOf(state, territory)))}`;
  return events.some(({ type }) => type === 'fought') ? 'attacked, but took nothing' : 'made no attack';
}

function continentNews(before: State, after: State, seats: Save['seats']): string[] {
  const onlyIn = (one: State, other: State, seat: Seat): string =>
    listed(
      continentsOf(one, seat)
        .filter((continent) => !continentsOf(other, seat).includes(continent))
        .map((continent) => before.map.continents[continent].name),
    );
  return seats.flatMap(({ name }, seat) => {
    const [won, lost] = [onlyIn(after, before, seat), onlyIn(before, after, seat)];
    return [
      ...(won ? [`That completed ${won}.`] : []),
      ...(lost ? [`${name} lost the bonus for ${lost}.`] : []),
    ];
  });
}

function costs(events: readonly GameEvent[]): string[] {
  const fights = events.flatMap((event) => (event.type === 'fought' ? event.fight : []));
  if (fights.length === 0) return [];
  const [lost, destroyed, expected] = (['attackerLost', 'defenderLost', 'expectedLoss'] as const).map(
    (figure) => fights.reduce((sum, fight) => sum + fight[figure], 0),
  );
  const luck =
    Math.abs(expected - lost) < NOTABLE_LUCK
      ? ''
      : `. The dice were ${lost < expected ? 'lucky' : 'unlucky'}: on average it would have cost ${Math.round(expected).toLocaleString('en-GB')}`;
  return [`The attacks destroyed ${troops(destroyed)} and cost ${lost.toLocaleString('en-GB')}${luck}.`];
}
