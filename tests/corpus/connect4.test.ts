import { expect, it } from 'vitest';
import { legalMoves } from '../../src/logic/games/connect4/legality';
import { connect4 } from '../../src/logic/games/connect4/rules';
import { opening } from '../support/connect4';
import { corpusJson } from '../support/corpus';
import { sure } from '../support/results';

const PLIES = 8;

it('reaches the published number of positions at each of plies 0 to 8', () => {
  const known = corpusJson('connect4/known-values.json');
  let positions = [opening({ specials: false })];
  const counts = [positions.length];
  while (counts.length <= PLIES) {
    const next = new Map();
    for (const position of positions) {
      for (const move of legalMoves(position)) {
        const { state } = sure(connect4.apply(position, move));
        next.set(state.columns.join('|'), state);
      }
    }
    positions = [...next.values()];
    counts.push(positions.length);
  }
  expect(counts).toEqual(known.positionsPerPly7x6.values.slice(0, PLIES + 1));
});
