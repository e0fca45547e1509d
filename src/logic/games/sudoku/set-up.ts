import { originOfDaily, type Day } from '../../match/daily';
import { mixSeed } from '../../match/mix-seed';
import { choice, NAME, readOptions, type FormDefinition, type ValuesOf } from '../../match/options';
import { human, type Player } from '../../match/players';
import { viewOf } from './board';
import type { Digits } from './grid';
import { LEVELS, type Level } from './levels';
import { CHECKING, type View } from './types';

/** The set-up's options, by their names in a link. */
export const OPTIONS = {
  name: NAME,
  level: choice(LEVELS, 'easy'),
  checking: choice(CHECKING, 'solution'),
};

/** What the set-up form holds. */
export type SetUp = ValuesOf<typeof OPTIONS>;

/** The set-up form. */
export const FORM: FormDefinition<SetUp> = {
  read: (query) => readOptions(OPTIONS, query),
  names: ({ name }) => [name],
  players: ({ name }) => [human(name, 'you')],
};

const DAILY_LEVELS: readonly Level[] = ['expert', 'easy', 'medium', 'medium', 'hard', 'hard', 'master'];

/** What a day's puzzle is made from. It is hardest at the weekend. */
export function dailyOf({ year, month, day, weekday }: Day): { level: Level; seed: number } {
  return { level: DAILY_LEVELS[weekday], seed: mixSeed(year, month, day) };
}

/** The origin of someone's daily puzzle, so that it earns them points only once. */
export function dailyOrigin(day: Day, player: Player): string {
  return originOfDaily('sudoku', day, player);
}

/** Some givens as a board, with those that clash marked, before there is a game. */
export function viewOfGivens(givens: Digits): View {
  const nothing = givens.map(() => 0);
  const puzzle = {
    givens: nothing,
    digits: givens,
    notes: nothing,
    solution: nothing,
    level: 'easy',
    rating: 0,
    source: 'new',
    checking: 'conflicts',
  } as const;
  const unplayed = {
    revealed: [],
    past: [],
    future: [],
    mistakes: 0,
    asked: 0,
    explained: 0,
    stage: 0,
    random: [],
    outcome: null,
  };
  return { ...viewOf({ ...puzzle, ...unplayed }), givens };
}
