import { originOfDaily, type Day } from '../../match/daily';
import { LinkReader, type Query } from '../../match/link';
import { mixSeed } from '../../match/random';
import { human, type Player } from '../../match/players';
import type { Message } from '../../text/message';
import { viewOf } from './board';
import type { Digits } from './grid';
import { LEVELS, type Level } from './levels';
import { CHECKING, type Options, type View } from './types';

/** The set-up form. Its keys are also the query parameters of a link to it. */
export interface SetUp extends Pick<Options, 'level' | 'checking'> {
  readonly name: string;
}

const DAILY_LEVELS: readonly Level[] = ['expert', 'easy', 'medium', 'medium', 'hard', 'hard', 'master'];

/** The form filled in from a link, and what was wrong with the link. */
export function readSetUp(query: Query): { readonly setUp: SetUp; readonly faults: readonly Message[] } {
  const link = new LinkReader(query);
  const setUp = {
    name: link.name('name', ''),
    level: link.choice('level', LEVELS, 'easy'),
    checking: link.choice('checking', CHECKING, 'solution'),
  };
  return { setUp, faults: link.faults };
}

/** The one player of a form. */
export function seatsOf({ name }: SetUp): Player[] {
  return [human(name, 'you')];
}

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
