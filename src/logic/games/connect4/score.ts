import * as v from 'valibot';
import { ALIASES, aliasSchema } from '../../match/players';
import type { Save, Score, ScoreFacts, ScoreText } from '../../match/save';
import { contestPoints, opponentName, opponentVariant } from '../../players/points';
import { msg } from '../../text/message';
import type { EVERY_LEVEL } from './bot/levels';
import { boardMoves } from './resignation';
import type { Connect4 } from './types';

/** What beating each level is worth. */
export const BOUNTIES: Readonly<Record<(typeof EVERY_LEVEL)[number], number>> = {
  beginner: 5,
  club: 15,
  expert: 40,
  perfect: 100,
};

/** What a finished game earns. One that began with counters on the board earns nothing. */
export function score(save: Save<Connect4>): Score {
  const isSetUp = save.start.columns.some((column) => column.length > 0);
  const points = contestPoints(save, (level) => new Map(Object.entries(BOUNTIES)).get(level) ?? 0);
  const variant = opponentVariant(save.seats);
  const ifResigned = save.outcome?.reason === 'resignation' && {
    moves: boardMoves(save).length,
    facts: { isResigned: true },
  };
  return { points: points.map((some) => (isSetUp ? 0 : some)), variant, ...ifResigned };
}

/** A score's variant and facts in words. */
export function describeScore({ variant, facts }: ScoreFacts): ScoreText {
  return {
    ...(variant && { variant: opponentName(variant, (level) => v.is(aliasSchema, level) && ALIASES[level]) }),
    ...(facts?.['isResigned'] === true && { note: msg('By resignation') }),
  };
}
