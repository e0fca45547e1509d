import { describe, expect, it, vi } from 'vitest';
import * as chess from '../../../src/logic/games/chess/controls';
import { chessGame } from '../../../src/logic/games/chess/game';
import { DEFAULT_OPTIONS as CHESS } from '../../../src/logic/games/chess/rules';
import * as connect4 from '../../../src/logic/games/connect4/controls';
import { connect4Game } from '../../../src/logic/games/connect4/game';
import * as mastermind from '../../../src/logic/games/mastermind/controls';
import { mastermindGame } from '../../../src/logic/games/mastermind/game';
import { DEFAULT_OPTIONS as CODES } from '../../../src/logic/games/mastermind/rules';
import { botMove, playOn } from '../../../src/logic/games/risk/bots/autoplay';
import * as risk from '../../../src/logic/games/risk/controls';
import { riskGame } from '../../../src/logic/games/risk/game';
import { historyOf } from '../../../src/logic/host/frames';
import { computer, human } from '../../../src/logic/match/players';
import { msg } from '../../../src/logic/text/message';
import { AGAINST_CLUB, FRIENDS, matchOf } from '../../support/connect4';
import { controllerAt } from '../../support/controller';
import { english } from '../../support/english';
import { jsonConnection, newGame } from '../../support/host';
import * as riskTable from '../../support/risk';

const CONNECTIONS = { 'a function call': (host, seats) => host.connect(seats), JSON: jsonConnection };
const column = (place) => ({ type: 'play', column: place });

describe.each(Object.entries(CONNECTIONS))('a controller, over %s,', (_, connect) => {
  const sitAt = (...table) => controllerAt(connect, ...table);
  const fours = (seats, moves = '', more = {}) =>
    sitAt(connect4Game, connect4, matchOf(moves, seats).save, more);
  const club = { bots: { move: async () => ({ kind: 'drop', column: 6 }) } };
  const columns = ({ log }) => log().map((move) => move.column);

  it('shows and tells a move only once the board has reached it', async () => {
    const { controller, intend, finish, said } = fours(FRIENDS);
    await intend(column(3));
    expect([controller.latest.value.toAct, controller.shown.value.toAct, said]).toEqual([1, 0, []]);
    await finish();
    expect([controller.shown.value.toAct, said]).toEqual([1, ['Red dropped red in column 4, row 1.']]);
  });

  it('plays every move that is made during an animation, or before the last was answered', async () => {
    const table = fours(FRIENDS);
    await table.intend(column(0));
    await table.intend(column(1), column(2), column(3));
    expect(columns(table)).toEqual([0, 1, 2, 3]);
    expect(table.said).toHaveLength(3);
  });

  it('drops a double tap that would land in the next person’s turn, but not their own choice of that column', async () => {
    const table = fours(FRIENDS);
    await table.intend(column(3));
    table.clock.pass(200);
    await table.intend(column(3));
    expect([columns(table), table.refusal(), table.controller.presenter.animating]).toEqual([
      [3],
      null,
      false,
    ]);
    await table.intend(column(4));
    table.clock.pass(600);
    await table.intend(column(4));
    expect(columns(table)).toEqual([3, 4, 4]);
  });

  it('plays a move made while the computer’s is falling, and says to wait only if there was nothing to skip', async () => {
    const table = fours(AGAINST_CLUB, '', club);
    await table.intend(column(3));
    table.controller.intend(column(2));
    expect(table.refusal()).toBeNull();
    table.controller.intend(column(1));
    expect(table.refusal()).toBe('Wait for Club to move.');
    await table.wait();
    expect(table.controller.presenter.animating).toBe(true);
    await table.intend(column(3));
    expect(columns(table)).toEqual([3, 6, 3]);
  });

  it('aims without skipping, and gives the reason for a refusal', async () => {
    const table = fours(FRIENDS, '1 1 1 1 1');
    await table.intend(column(0), { type: 'aim', column: 5 });
    expect([table.controller.presenter.animating, table.controller.selection.value.aiming]).toEqual([
      true,
      true,
    ]);
    table.clock.pass(600);
    await table.intend(column(0));
    expect(table.refusal()).toBe('Column 1 is full.');
    await table.controller.command({ type: 'redo' });
    expect(table.refusal()).toBe('There is nothing to redo.');
  });

  it('counts a hint once, lines it up, and owes one that was asked for out of turn', async () => {
    const hint = vi.fn(async () => ({ text: msg('Play here.'), move: { kind: 'bomb', column: 5 } }));
    const table = fours(AGAINST_CLUB, '', { ...club, hint });
    const { hints, selection, latest } = table.controller;
    await table.intend(column(3));
    hints.ask();
    expect(english(hints.advice.value)).toBe('The coach will answer when it is your move.');
    await table.wait();
    await table.finish();
    hints.ask();
    await table.wait();
    expect([english(hints.advice.value), selection.value.armed, latest.value.help.hints]).toEqual([
      'Play here.',
      'bomb',
      1,
    ]);
    expect(hint).toHaveBeenCalledExactlyOnceWith(
      expect.objectContaining({ toAct: 0, record: null }),
      expect.anything(),
    );
    await table.intend({ type: 'play' });
    expect([hints.advice.value, table.log().at(-1)]).toEqual([null, { kind: 'bomb', column: 5 }]);
  });

  it('counts no hint that failed, or whose position has gone', async () => {
    const hint = vi
      .fn()
      .mockRejectedValueOnce(new Error('No worker.'))
      .mockReturnValue(new Promise(() => undefined));
    const cancelHint = vi.fn();
    const table = fours(FRIENDS, '', { hint, cancelHint });
    table.controller.hints.ask();
    await table.wait();
    table.failed.mock.calls[0][1]();
    await table.wait();
    await table.intend(column(0));
    expect([hint.mock.calls.length, cancelHint.mock.calls.length, table.host.save.help.hints]).toEqual([
      2, 1, 0,
    ]);
  });

  it('takes no move while paused, keeps the time between frames, and carries on with an undo', async () => {
    const save = newGame(chessGame.rules, { ...CHESS, control: { base: 60_000, increment: 0 } }, FRIENDS);
    const { controller, intend, clock, log, wait } = sitAt(chessGame, chess, save);
    await intend({ type: 'type', text: 'e4' });
    clock.pass(1500);
    expect(controller.elapsed('turnTime')).toBe(1500);
    controller.pause(true);
    await wait();
    clock.pass(9000);
    await intend({ type: 'type', text: 'e5' });
    expect([log().length, controller.elapsed('turnTime')]).toEqual([1, 1500]);
    await controller.command({ type: 'undo' });
    expect([log().length, controller.shown.value.isPaused]).toEqual([0, false]);
  });

  it('gives back a row that the host refuses, and spends no try on a double tap of Check', async () => {
    const seats = [human('', 'you'), computer('best', 'computer')];
    const pegs = (...colours) => colours.map((colour) => ({ type: 'colour', colour }));
    const setting = sitAt(
      mastermindGame,
      mastermind,
      newGame(mastermindGame.rules, { ...CODES, source: 'set' }, FRIENDS),
    );
    await setting.intend(...pegs(1, 1, 2, 3), { type: 'submit' });
    expect([setting.controller.selection.value.pegs, setting.refusal()]).toEqual([
      [1, 1, 2, 3],
      expect.any(String),
    ]);

    const { controller, intend, log } = sitAt(
      mastermindGame,
      mastermind,
      newGame(mastermindGame.rules, CODES, seats),
    );
    controller.select({ pegs: [0, 0, 1, 1], held: [0, 1, 2, 3] });
    await intend({ type: 'submit' }, { type: 'submit' });
    expect(log()).toHaveLength(1);
  });

  describe('in Risk', () => {
    const bots = { move: async (request) => botMove(request), playOn: async (...given) => playOn(...given) };
    const dealt = (kinds, start) =>
      riskTable.matchOf(kinds, { map: riskTable.builtIn('three-isles'), start }).save;

    it('keeps the start-up’s taps until the computer has placed', async () => {
      const save = dealt('human,benevolent');
      const { intend, finish, host } = sitAt(riskGame, risk, save, { bots });
      const territory = save.start.owners.indexOf(0);
      await intend(...Array(5).fill({ type: 'tap', territory }));
      for (let step = 0; step < 12; step++) await finish();
      expect(host.save.snapshot.armies[territory]).toBe(6);
    });

    it('rolls twice for two quick presses, and keeps the history that a reload would give', async () => {
      const { owners, map } = dealt('human,benevolent').start;
      const from = owners.findIndex(
        (owner, some) => owner === 0 && map.territories[some].neighbours.some((to) => owners[to]),
      );
      const attack = {
        type: 'attack',
        from,
        to: map.territories[from].neighbours.find((to) => owners[to]),
        force: 1,
      };
      const save = dealt('human,benevolent', {
        round: 1,
        phase: { name: 'attack' },
        armies: owners.map(() => 9),
      });
      const { controller, wait, finish, log, host } = sitAt(riskGame, risk, save, { bots });
      controller.play(attack);
      await wait();
      controller.play(attack);
      await wait();
      await finish();
      expect(log()).toEqual([attack, attack]);
      expect(controller.history).toEqual(historyOf(riskGame.rules, host.save, 0));
    });

    it('animates none of a batch of the computers’ moves', async () => {
      const { controller, playing } = sitAt(riskGame, risk, dealt('aggressive,random'), {
        bots,
        batch: 100_000,
      });
      await vi.waitFor(() => expect(controller.shown.value.outcome).not.toBeNull());
      expect([controller.presenter.animating, playing.length <= 1]).toEqual([false, true]);
    });
  });
});
