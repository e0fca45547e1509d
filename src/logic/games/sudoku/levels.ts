import { msg, type Message } from '../../text/message';

/** The levels, easiest first. */
export const LEVELS = ['easy', 'medium', 'hard', 'expert', 'master'] as const;

/** One of the levels. */
export type Level = (typeof LEVELS)[number];

/** What each level is called. */
export const LEVEL_NAMES: Readonly<Record<Level, Message>> = {
  easy: msg('Easy'),
  medium: msg('Medium'),
  hard: msg('Hard'),
  expert: msg('Expert'),
  master: msg('Master'),
};

/** For each level: the highest rating that it has, how many cells may be revealed, and what solving it earns. */
export const TERMS: Readonly<Record<Level, Readonly<Record<'hardest' | 'reveals' | 'points', number>>>> = {
  easy: { hardest: 1.5, reveals: 3, points: 10 },
  medium: { hardest: 2.5, reveals: 4, points: 20 },
  hard: { hardest: 3.8, reveals: 5, points: 40 },
  expert: { hardest: 4.9, reveals: 6, points: 70 },
  master: { hardest: Infinity, reveals: 8, points: 100 },
};

/** The level that a rating belongs to. */
export function levelOf(rating: number): Level {
  return LEVELS.find((level) => rating <= TERMS[level].hardest) ?? 'master';
}

/** What each full explanation from the coach costs: a tenth of the level's points. */
export function explanationCost(level: Level): number {
  return TERMS[level].points / 10;
}
