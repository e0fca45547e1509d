import type { SaveReader } from '../../logic/match/read-save';
import type { GameTypes } from '../../logic/match/rules';
import type { Player } from '../../logic/match/players';
import type { Save, Score } from '../../logic/match/save';
import type { Message } from '../../logic/text/message';
import { askOnceForPersistence } from '../../platform/storage/persistence';
import { settleOnPlayer } from '../../platform/players/roster';
import { slotOf } from '../../platform/storage/saves';

/** What the lobby and the session need from a game. */
export interface Game<G extends GameTypes> extends SaveReader<G> {
  /** The game in a few words, for the menu. */
  readonly caption: (state: G['state'], seats: readonly Player[]) => Message;
  /** What a finished game earns. */
  readonly score: (save: Save<G>) => Score;
  /** What happened, for someone who cannot see the board. */
  readonly narrate: (events: readonly G['event'][], seats: readonly Player[], view: G['view']) => Message;
}

/** A save as it is stored or exported: with its caption, its score, and the time. */
export function stamped<G extends GameTypes>(game: Game<G>, save: Save<G>): Save<G> {
  const score = save.outcome === null ? undefined : game.score(save);
  return { ...save, score, savedAt: Date.now(), caption: game.caption(save.snapshot, save.seats) };
}

/** Makes this the game's current save. */
export function keep<G extends GameTypes>(game: Game<G>, save: Save<G>): void {
  askOnceForPersistence();
  settleOnPlayer();
  slotOf(game.rules.id, save.owner).write(stamped(game, save));
}
