import type { Raster } from '../../../src/logic/games/risk/land/raster';
import type { ContinentEntry } from '../../../src/logic/games/risk/map/types';

/** A built-in map before it is written out. */
export interface DrawnMap {
  readonly raster: Raster;
  readonly wraps: boolean;
  readonly continents: readonly ContinentEntry[];
  readonly territories: readonly { readonly name: string; readonly continent: string }[];
  /** Each pair of neighbours, once. */
  readonly borders: readonly (readonly [number, number])[];
}
