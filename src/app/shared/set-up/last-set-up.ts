import * as v from 'valibot';
import type { Query } from '../../../logic/match/link';
import { localNote, type LocalNote } from '../../../platform/storage/local-notes';
import { owner } from '../../../platform/players/roster';
import { noteName } from '../../../platform/storage/saves';

// Choices are kept as the query of a link to them, so they are checked the same way when read.
const querySchema = v.record(v.string(), v.string());

/** What a set-up opens with: the link's choices, or else those of the last game. */
export function openingChoices(game: string, link: Query): Query {
  const last = noteFor(game).read();
  return Object.keys(link).length === 0 && v.is(querySchema, last) ? last : link;
}

export function rememberChoices(game: string, choices: Query): void {
  noteFor(game).write(choices);
}

function noteFor(game: string): LocalNote {
  return localNote(`set-up:${noteName(game, owner.peek())}`);
}
