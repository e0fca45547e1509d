import { describe, expect, it } from 'vitest';
import { assess, slipOf, tryingAgain, turningPoint } from '../../../src/logic/games/connect4/review';
import { connect4 } from '../../../src/logic/games/connect4/rules';
import { Match } from '../../../src/logic/match/match';
import { Replay } from '../../../src/logic/match/replay';
import { newSave } from '../../../src/logic/match/save';
import { newSolver, readBook } from '../../../tools/solver/engine';
import { AGAINST_CLUB, FRIENDS, moves, opening, unhurried } from '../../support/connect4';
import { inEnglish } from '../../support/english';
import { sure } from '../../support/results';

const oracle = { solver: newSolver(), book: readBook(), rest: () => Promise.resolve() };
const load = () => Promise.resolve(oracle);

describe('the review', () => {
  async function reviewed(text, specials, seats = FRIENDS) {
    const match = new Match(
      connect4,
      newSave(connect4, { id: 'a', now: 0, seed: 0, seats, start: opening({ specials }) }),
    );
    sure(match.playAll(moves(text)));
    const { save } = match;
    const replay = new Replay(connect4, save);
    const assessments = await Promise.all(
      [...save.log.keys(), save.log.length].map((count) =>
        assess(replay.frameAt(count).view, load, unhurried()),
      ),
    );
    const slips = save.log.map(({ move }, ply) => slipOf(move, assessments[ply], assessments[ply + 1]));
    return { save, slips: inEnglish(slips), decisive: turningPoint(save, slips) };
  }

  it('finds the move that lost, and the better one', async () => {
    const { slips, decisive, save } = await reviewed('3 3 4 4 5 6 2', false, AGAINST_CLUB);
    expect(slips[decisive]).toMatchObject({
      isProven: true,
      text: expect.stringMatching(/into a loss\. Column \d would have/),
    });
    expect(save.log[decisive].seat).toBe(1);
    // The computer made it, so the person goes on from just after it.
    expect(sure(tryingAgain(save, decisive + 1))).toMatchObject({
      log: save.log.slice(0, decisive + 1),
      outcome: null,
      help: { undos: 1 },
    });
  });

  it('shows a missed block in a game that was lost from the start', async () => {
    const { slips, decisive } = await reviewed('4 1 4 1 4 2 4', false);
    expect([decisive, slips[5].better.column, slips[5].text]).toEqual([
      null,
      3,
      expect.stringContaining('lost already'),
    ]);
  });

  it.each([
    ['4 4 3 3 2 2 7 7 1', false],
    ['4 4 3 T5 1 7 4 B7 1 2 1 2 1', true],
  ])('names the win that move 7 of %s passed over', async (game, specials) => {
    expect((await reviewed(game, specials)).slips[6].text).toMatch(/^Column [12] would have won at once\.$/);
  });

  it('estimates while specials are in play, and says so', async () => {
    const { slips, decisive } = await reviewed('1 2 1 2 1 3 1', true);
    expect([decisive, slips[5].text]).toEqual([5, expect.stringContaining('is an estimate')]);
  });
});
