import * as v from 'valibot';
import type { Save, Score, ScoreFacts, ScoreText } from '../../match/save';
import { parsedOrNull, wholeNumber } from '../../schema';
import { listOf, msg, verbatim, type Message } from '../../text/message';
import { summary } from './commentary';
import { explanationCost, LEVEL_NAMES, LEVELS, TERMS } from './levels';
import type { Sudoku, View } from './types';

const factsSchema = v.object({
  isDaily: v.boolean(),
  mistakes: wholeNumber(),
  reveals: wholeNumber(0, 81),
  hints: wholeNumber(),
  explained: wholeNumber(),
});

/** What solving the puzzle would earn as things stand. */
export function worth({ level, source, explained }: Pick<View, 'level' | 'source' | 'explained'>): number {
  return source === 'imported' ? 0 : Math.max(TERMS[level].points - explained * explanationCost(level), 0);
}

/** What a solved puzzle earns. An imported one's time is not held against those of new ones. */
export function score({ snapshot }: Save<Sudoku>): Score {
  const { level, source, mistakes, revealed, asked, explained } = snapshot;
  return {
    points: [worth(snapshot)],
    isFinal: true,
    variant: source === 'imported' ? `${level}-imported` : level,
    facts: { isDaily: source === 'daily', mistakes, reveals: revealed.length, hints: asked, explained },
  };
}

/** A score's variant and facts in words. */
export function describeScore({ variant, facts }: ScoreFacts): ScoreText {
  const known = parsedOrNull(factsSchema, facts);
  return {
    ...(variant && { variant: variantName(variant) }),
    ...(known && { note: noteOf(known) }),
  };
}

function variantName(variant: string): Message {
  const level = LEVELS.find((some) => [some, `${some}-imported`].includes(variant));
  if (level === undefined) return verbatim(variant);
  return level === variant ? LEVEL_NAMES[level] : msg('{level}, imported', { level: LEVEL_NAMES[level] });
}

function noteOf({ isDaily, ...counts }: v.InferOutput<typeof factsSchema>): Message {
  const help = summary(counts);
  return isDaily ? listOf([msg('daily puzzle'), help], 'commas') : help;
}
