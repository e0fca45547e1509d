import * as v from 'valibot';
import { computer, playerName } from '../../match/players';
import type { Save, Score, ScoreFacts, ScoreText } from '../../match/save';
import { contestPoints, opponentName, opponentVariant } from '../../players/points';
import { listOf, msg, type Message } from '../../text/message';
import { controlName } from './clocks';
import type { ChessGame } from './types';

/** What beating the computer is worth, for each of its levels. */
export const POINTS_A_LEVEL = 10;

const factsSchema = v.object({
  isChess960: v.boolean(),
  isCustom: v.boolean(),
  control: v.nullable(v.object({ base: v.number(), increment: v.number() })),
});

/** What a finished game earns. One from a chosen position earns nothing. */
export function score(save: Save<ChessGame>): Score {
  const { isCustom, isChess960, control } = save.start;
  const points = contestPoints(save, (level) => POINTS_A_LEVEL * Number(level));
  return {
    points: points.map((some) => (isCustom ? 0 : some)),
    variant: opponentVariant(save.seats),
    moves: Math.ceil(save.snapshot.plies.length / 2),
    facts: { isChess960, isCustom, control },
  };
}

/** A score's variant and facts in words. */
export function describeScore({ variant, facts }: ScoreFacts): ScoreText {
  return {
    ...(variant && { variant: opponentName(variant, levelName) }),
    ...(v.is(factsSchema, facts) && { note: noteOf(facts) }),
  };
}

function levelName(level: string): Message | false {
  return /^\d+$/.test(level) && playerName(computer(level, 'level', Number(level)));
}

function noteOf({ isChess960, isCustom, control }: v.InferOutput<typeof factsSchema>): Message {
  const notes = [
    isChess960 && msg('Chess960'),
    isCustom && msg('From a set position'),
    control && controlName(control),
  ];
  return listOf(
    notes.flatMap((note) => note || []),
    'commas',
  );
}
