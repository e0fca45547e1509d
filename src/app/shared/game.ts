import type { SaveReader } from '../../logic/match/read-save';
import type { GameTypes } from '../../logic/match/rules';
import type { Player } from '../../logic/match/players';
import type { Save, Score, ScoreFacts, ScoreText } from '../../logic/match/save';
import type { Message } from '../../logic/text/message';
import { askOnceForPersistence } from '../../platform/storage/persistence';
import { settleOnPlayer } from '../../platform/players/current-player';
import { slotOf } from '../../platform/storage/saves';

/** What the lobby and the session need from a game. */
export interface Game<G extends GameTypes> extends SaveReader<G> {
  /** The game in a few words, for the menu. */
  caption(this: void, state: G['state'], seats: readonly Player[]): Message;
  /** What a finished game earns. */
  score(this: void, save: Save<G>): Score;
  /** A score's variant and facts in words, for History. */
  readonly describeScore: (score: ScoreFacts) => ScoreText;
  /** What happened, for someone who cannot see the board. */
  narrate(this: void, events: readonly G['event'][], seats: readonly Player[], view: G['view']): Message;
}

/** A save as it is stored or exported: with its score and the time. */
export function stamped<G extends GameTypes>(game: Game<G>, save: Save<G>): Save<G> {
  return { ...save, score: save.outcome ? game.score(save) : undefined, savedAt: Date.now() };
}

/** Makes this the game's current save. */
export function keep<G extends GameTypes>(game: Game<G>, save: Save<G>): void {
  askOnceForPersistence();
  settleOnPlayer();
  slotOf(game.rules.id, save.owner).write(stamped(game, save));
}
