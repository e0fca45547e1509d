import type { Position } from '../../../logic/games/risk/types';
import type { SpectatorScene } from '../../../scenes/games/risk/spectator-scene';
import { landOf } from './land';
import { COMPUTER_HASTE } from './pace';

/** A map to watch a game on, for a tournament, a replay or a review. */
export async function spectatorScene(
  position: Position,
  placed: () => void = () => undefined,
  speed: () => number = () => 1,
): Promise<SpectatorScene> {
  const [{ SpectatorScene }, land] = await Promise.all([
    import('../../../scenes/games/risk/spectator-scene'),
    landOf(position.map),
  ]);
  return new SpectatorScene(position, land, { placed, haste: () => COMPUTER_HASTE * speed() });
}
