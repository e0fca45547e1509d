import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { legalMoves } from '../../src/logic/connect4/legality';
import { connect4 } from '../../src/logic/connect4/rules';
import { opening } from '../support/connect4';
import { sure } from '../support/results';

const PLIES = 8;
const corpus = process.env.PARLOUR_CORPUS;
if (!corpus) throw new Error('Set PARLOUR_CORPUS to the folder that holds the corpus.');

it('reaches the published number of positions at each of plies 0 to 8', () => {
  const known = JSON.parse(readFileSync(join(corpus, 'connect4/known-values.json'), 'utf8'));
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
