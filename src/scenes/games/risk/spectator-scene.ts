import type { Land } from '../../../logic/games/risk/land/types';
import type { Position } from '../../../logic/games/risk/types';
import { RiskMapScene, type RiskMapListener } from './scene';

/** The map as a spectator has it: it can be panned and zoomed, but a tap plays nothing. */
export class SpectatorScene extends RiskMapScene {
  constructor(position: Position, land: Land, listener: Pick<RiskMapListener, 'placed' | 'haste'>) {
    super(position, land, { ...listener, tapped: () => undefined, reframed: () => undefined }, 'Tournament');
  }
}
