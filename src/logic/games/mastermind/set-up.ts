import type { Day } from '../../match/daily';
import { LinkReader, type Query } from '../../match/link';
import { mixSeed } from '../../match/random';
import { computer, human, type Player } from '../../match/players';
import type { Save } from '../../match/save';
import type { Message } from '../../text/message';
import { LIMITS } from './codes';
import { BREAKER, DEFAULT_OPTIONS } from './rules';
import { STRATEGIES, type Strategy } from './solver/strategies';
import type { Mastermind, Options, Space } from './types';

/** The ways to play: against the computer's secret, against a friend's, or with the computer breaking yours. */
export const MODES = ['solo', 'friend', 'computer'] as const;

/** The well-known games. */
export const PRESETS = {
  usual: { pegs: 4, colours: 8, repeats: false },
  classic: { pegs: 4, colours: 6, repeats: true },
  bulls: { pegs: 4, colours: 10, repeats: false },
} as const satisfies Record<string, Space>;

// Keeps the day's code apart from anything else that is drawn from the date.
const DAILY_STREAM = 9;

/** The set-up form. Its keys are also the query parameters of a link to it. */
export interface SetUp extends Space {
  readonly name: string;
  readonly friend: string;
  readonly mode: (typeof MODES)[number];
  readonly tries: number;
  readonly practice: boolean;
  /** Who answers the computer's guesses. */
  readonly scorer: 'computer' | 'player';
  readonly strategy: Strategy;
}

/** The form filled in from a link, and what was wrong with the link. An empty query gives the defaults. */
export function readSetUp(query: Query): { readonly setUp: SetUp; readonly faults: readonly Message[] } {
  const link = new LinkReader(query);
  const setUp: SetUp = {
    name: link.name('name', ''),
    friend: link.name('friend', ''),
    mode: link.choice('mode', MODES, 'solo'),
    pegs: link.integer('pegs', LIMITS.pegs, DEFAULT_OPTIONS.pegs),
    colours: link.integer('colours', LIMITS.colours, DEFAULT_OPTIONS.colours),
    tries: link.integer('tries', LIMITS.tries, DEFAULT_OPTIONS.tries),
    repeats: link.toggle('repeats', DEFAULT_OPTIONS.repeats),
    practice: link.toggle('practice', false),
    scorer: link.choice('scorer', ['computer', 'player'], 'computer'),
    strategy: link.choice('strategy', STRATEGIES, 'best'),
  };
  return { setUp, faults: link.faults };
}

/** The rules' options for a form. */
export function optionsOf({ pegs, colours, repeats, tries, mode, practice, scorer }: SetUp): Options {
  const source = mode === 'solo' ? 'drawn' : mode === 'computer' && scorer === 'player' ? 'in-mind' : 'set';
  const isPractice = practice && mode === 'solo';
  return { pegs, colours, repeats, tries, source, isPractice, isScored: !isPractice };
}

/** The options for a day's code, which is the same for everyone. Only the first go at it is scored. */
export function dailyOptions({ year, month, day }: Day, isFirstGo: boolean): Options {
  return {
    ...DEFAULT_OPTIONS,
    source: 'daily',
    dailySeed: mixSeed(year, month, day, DAILY_STREAM),
    isScored: isFirstGo,
  };
}

/** The players of a form, the one who filled it in first. */
export function playersOf({ name, friend, mode, strategy }: SetUp): Player[] {
  if (mode === 'friend') return [human(name, 'player', 1), human(friend, 'player', 2)];
  return [human(name, 'you'), computer(strategy, 'computer')];
}

/** Those players in their seats, the breaker first. */
export function inSeats({ mode }: SetUp, players: readonly Player[]): readonly Player[] {
  return mode === 'computer' ? players.toReversed() : players;
}

/** The next game of the same kind, in which two friends change places. */
export function another({ start, seats }: Save<Mastermind>): [Options, readonly Player[]] {
  const { pegs, colours, repeats, tries, isPractice, source } = start;
  const areFriends = source === 'set' && seats[BREAKER].kind === 'human';
  return [
    {
      pegs,
      colours,
      repeats,
      tries,
      isPractice,
      isScored: !isPractice,
      source: source === 'daily' ? 'drawn' : source,
    },
    areFriends ? seats.toReversed() : seats,
  ];
}
