import type { Game } from '../../logic/match/game';
import type { GameTypes } from '../../logic/match/rules';
import type { Save } from '../../logic/match/save';
import { settleOnPlayer } from '../../platform/players/current-player';
import { askOnceForPersistence } from '../../platform/storage/persistence';
import { slotOf } from '../../platform/storage/saves';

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
