import { LinkReader, type Query } from '../../match/link';
import { computer, human, type Player } from '../../match/players';
import type { Message } from '../../text/message';
import { COLOURS, LINE, opponentOf, SIDE } from './board';
import { EVERY_LEVEL, PERFECT } from './bot/levels';
import { DEFAULT_OPTIONS } from './rules';
import { SOLVED_SHAPE } from './solver/position';
import type { Options, Shape, State } from './types';

export { queryOf } from '../../match/link';

/** Who can sit opposite red. */
export const OPPONENTS = ['human', ...EVERY_LEVEL] as const;

/** Who can make the first move. */
export const STARTERS = ['red', 'yellow', 'random'] as const;

/** The set-up form. Its keys are also the query parameters of a link to it. */
export interface SetUp extends Shape {
  readonly red: string;
  readonly yellow: string;
  readonly opponent: (typeof OPPONENTS)[number];
  readonly first: (typeof STARTERS)[number];
  readonly specials: boolean;
}

/** The form filled in from a link, and what was wrong with the link. An empty query gives the defaults. */
export function readSetUp(query: Query): { readonly setUp: SetUp; readonly faults: readonly Message[] } {
  const link = new LinkReader(query);
  const setUp: SetUp = {
    red: link.name('red', ''),
    yellow: link.name('yellow', ''),
    opponent: link.choice('opponent', OPPONENTS, 'club'),
    first: link.choice('first', STARTERS, 'red'),
    specials: link.toggle('specials', DEFAULT_OPTIONS.specials),
    width: link.integer('width', SIDE, DEFAULT_OPTIONS.width),
    height: link.integer('height', SIDE, DEFAULT_OPTIONS.height),
    line: link.integer('line', LINE, DEFAULT_OPTIONS.line),
  };
  return { setUp, faults: link.faults };
}

/** The rules' options for a form. Against Perfect the game is the plain one, whatever else the form holds. */
export function optionsOf(setUp: SetUp): Options {
  const { width, height, line, specials, first } =
    setUp.opponent === PERFECT ? { ...setUp, ...SOLVED_SHAPE, specials: false } : setUp;
  return { width, height, line, specials, first: first === 'random' ? first : COLOURS.indexOf(first) };
}

/** The players for a form. A blank name becomes the colour, or "You" against the computer. */
export function seatsOf({ red, yellow, opponent }: SetUp): Player[] {
  if (opponent === 'human') return [human(red, 'red'), human(yellow, 'yellow')];
  return [human(red, 'you'), computer(opponent, opponent)];
}

/** The options for a rematch: the same game, with the other player to start. */
export function rematchOptions({ width, height, line, specials, turn }: State): Options {
  return { width, height, line, specials, first: opponentOf(turn) };
}
