import { expect, it } from 'vitest';
import * as connect4 from '../../../src/logic/games/connect4/controls';
import { connect4Game } from '../../../src/logic/games/connect4/game';
import { revisionOf } from '../../../src/logic/host/frames';
import { FRIENDS, matchOf } from '../../support/connect4';
import { controllerAt } from '../../support/controller';

const column = (place) => ({ type: 'play', column: place });
const sitAt = (connect) => controllerAt(connect, connect4Game, connect4, matchOf('', FRIENDS).save);

it.each([
  [1900, [0, 1]],
  [2100, [0]],
])('input that has waited %i ms for an answer leaves the moves %j', async (waited, columns) => {
  const held = [];
  const table = sitAt((host, seats) => {
    const far = host.connect(seats);
    return { ...far, send: (request) => new Promise((go) => held.push(go)).then(() => far.send(request)) };
  });
  await table.intend(column(0), column(1));
  table.clock.pass(waited);
  while (held.length > 0) await (held.shift()(), table.wait());
  expect(table.log().map((move) => move.column)).toEqual(columns);
});

it('a board that has fallen several moves behind its table jumps to the latest', async () => {
  const table = sitAt((host, seats) => host.connect(seats));
  const shown = [];
  for (let move = 0; move < 6; move++) {
    const command = { type: 'move', move: { kind: 'drop', column: move } };
    table.host.request([move % 2], { seat: move % 2, revision: revisionOf(table.host.save), command });
    await table.wait();
    shown.push(table.controller.shown.value.revision);
  }
  expect(shown).toEqual([0, 0, 0, 0, 5, 5]);
});
