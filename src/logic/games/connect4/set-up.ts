import type { NewGame } from '../../host/new-game';
import {
  choice,
  integer,
  NAME,
  readOptions,
  remoteIn,
  toggle,
  type FormDefinition,
  type ValuesOf,
} from '../../match/options';
import { computer, human, type Player } from '../../match/players';
import { matchScore, type Save } from '../../match/save';
import { unwrap } from '../../result';
import { COLOURS, LINE, opponentOf, SIDE } from './board';
import { EVERY_LEVEL, PERFECT } from './bot/levels';
import { connect4, DEFAULT_OPTIONS } from './rules';
import { SOLVED_SHAPE } from './solver/position';
import type { Connect4, Options, State } from './types';

/** The set-up's options, by their names in a link. */
export const OPTIONS = {
  red: NAME,
  yellow: NAME,
  opponent: choice(['human', ...EVERY_LEVEL], 'club', { remote: 'human' }),
  first: choice(['red', 'yellow', 'random'], 'red'),
  specials: toggle(DEFAULT_OPTIONS.specials),
  width: integer(SIDE, DEFAULT_OPTIONS.width),
  height: integer(SIDE, DEFAULT_OPTIONS.height),
  line: integer(LINE, DEFAULT_OPTIONS.line),
};

/** What the set-up form holds. */
export type SetUp = ValuesOf<typeof OPTIONS>;

/** The set-up form. */
export const FORM: FormDefinition<SetUp> = {
  read: (query) => readOptions(OPTIONS, query),
  names: ({ red, yellow }) => [red, yellow],
  players: seatsOf,
  remoteSeats: ({ opponent }) => remoteIn(opponent, 1),
};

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

/** The same game again, with the other player to start. */
export function rematch(save: Save<Connect4>): NewGame<Connect4> {
  const { width, height, line, specials, turn } = save.start;
  const options = { width, height, line, specials, first: opponentOf(turn) };
  return { options, seats: save.seats, series: matchScore(save) };
}

/** A form's empty board. The shortest line fits every board, so there is one even while the chosen line does not. */
export function preview(setUp: SetUp): State {
  return unwrap(connect4.setUp({ ...optionsOf(setUp), line: LINE.min, first: 0 }, 0));
}
