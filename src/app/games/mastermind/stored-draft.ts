import * as v from 'valibot';
import { emptyDraft, type Draft } from '../../../logic/games/mastermind/controls';
import type { Mastermind } from '../../../logic/games/mastermind/types';
import type { Save } from '../../../logic/match/save';
import { parsedOrNull, wholeNumber } from '../../../logic/schema';
import { localNote, type LocalNote } from '../../../platform/storage/local-notes';
import { noteName } from '../../../platform/storage/saves';

/** The half-made row and the notes of a game, which are kept beside its save since they are not moves. */
export function readDraft(save: Save<Mastermind>): Draft {
  const { pegs, colours } = save.snapshot;
  const colour = wholeNumber(0, colours - 1);
  const hole = wholeNumber(0, pegs - 1);
  const schema = v.object({
    id: v.literal(save.id),
    pegs: v.pipe(v.array(v.nullable(colour)), v.length(pegs)),
    cursor: hole,
    held: v.array(hole),
    crossed: v.array(colour),
  });
  return { ...emptyDraft(save.snapshot), ...parsedOrNull(schema, noteFor(save).read()) };
}

/** A secret that is being set is not kept, or it could come back as the first guess. */
export function keepDraft(save: Save<Mastermind>, draft: Draft): void {
  if (save.snapshot.phase === 'guess') noteFor(save).write({ ...draft, id: save.id });
}

function noteFor({ game, owner }: Save): LocalNote {
  return localNote(`draft:${noteName(game, owner)}`);
}
