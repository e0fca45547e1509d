import { vi } from 'vitest';
import { Controller } from '../../src/app/shared/play/controller';
import { humanSeats } from '../../src/logic/host/seats';
import { english, inEnglish } from './english';
import { hostOf, settled } from './host';

/** A controller at a host of its own. Its board animates each move until `finish` is called. */
export function controllerAt(
  connect,
  game,
  { CONTROLS: controls },
  save,
  { bots, batch = 1, ...coach } = {},
) {
  const [playing, said, failed] = [[], [], vi.fn()];
  const pace = async () => (await settled(), await controller.presenter.idle(), batch);
  const { host, clock } = hostOf(game.rules, save, { bots, pace });
  const world = {
    now: clock.now,
    announce: (text) => said.push(english(text)),
    failed,
    coach: { ...coach, failed },
  };
  const controller = new Controller(connect(host, humanSeats(save.seats)), { ...game, controls }, world);
  controller.presenter.attach({
    draw: () => undefined,
    animate: () => new Promise((done) => playing.push(done)),
  });
  const wait = async () => (await settled(), await settled());
  return {
    controller,
    clock,
    said,
    failed,
    playing,
    wait,
    host,
    log: () => host.save.log.map(({ move }) => move),
    refusal: () => inEnglish(controller.refusal.value)?.text ?? null,
    finish: () => (playing.splice(0).at(-1)?.(), wait()),
    intend: (...intents) => (intents.forEach((intent) => controller.intend(intent)), wait()),
  };
}
