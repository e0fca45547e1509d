import { connect4Entry } from './connect4/entry';
import type { GameEntry } from './entry';
import { riskEntry } from './risk/entry';
import { tournamentEntry } from './risk/tournament/entry';

/** The games, in the order of the menu. */
export const CATALOGUE: readonly GameEntry[] = [connect4Entry, riskEntry, tournamentEntry];
