import { computed } from '@preact/signals';
import { Host } from '../../../logic/host/host';
import { humanSeats } from '../../../logic/host/seats';
import type { Clock } from '../../../logic/host/timekeeper';
import type { PlayTypes } from '../../../logic/match/controls';
import type { Save } from '../../../logic/match/save';
import { messageOf } from '../../../logic/result';
import { msg, sentences } from '../../../logic/text/message';
import { settings, SPEEDS } from '../../../platform/settings';
import { playSound } from '../../../platform/sound';
import { announce, clearAnnouncements } from '../../../ui/shell/announcer';
import { dismiss, offerRetry } from '../../../ui/shell/notices';
import type { GameDescription, Services } from '../description';
import { keep } from '../keep';
import { Controller } from './controller';
import { followPage } from './pausing';
import { askAboutOffer } from './questions';

/** A game that is hosted in this page, and played at this screen. */
export interface LocalTable<P extends PlayTypes, S> {
  readonly host: Host<P>;
  readonly controller: Controller<P>;
  readonly services: S;
  close(): void;
}

// Without a breath, the computer's move reads as part of the player's own.
const BOT_PAUSE_MS = 200;
const BOT_NOTICE = 'bot';
const HINT_NOTICE = 'help';

const CLOCK: Clock = {
  now: () => performance.now(),
  after(milliseconds, call) {
    const timer = setTimeout(call, milliseconds);
    return () => clearTimeout(timer);
  },
};

/** Gives a host the page's clock, storage and workers, and connects a controller that holds every person's seat. */
export function openLocalTable<P extends PlayTypes, S extends Services<P>>(
  description: GameDescription<P, S>,
  save: Save<P>,
): LocalTable<P, S> {
  const { game, controls } = description;
  const services = description.openServices(save);
  const host = new Host(game.rules, save, {
    clock: CLOCK,
    store: (changed) => keep(game, changed),
    bots: services.bots,
    pace: () => controller.presenter.idle().then(services.wait ?? (() => oneMoveAfter(BOT_PAUSE_MS))),
  });
  const controller: Controller<P> = new Controller(
    host.connect(humanSeats(save.seats)),
    { ...game, controls },
    {
      now: () => CLOCK.now(),
      announce,
      failed: reportError,
      responded: services.responded,
      coach: { hint: services.hint, cancelHint: services.cancelHint, failed: reportHintFailure },
    },
  );
  host.open();
  const stops = [
    ...showNews(controller),
    ...followPage(controller, description, save),
    ...(services.start?.(controller) ?? []),
  ];
  const close = (): void => {
    for (const stop of stops) stop();
    controller.close();
    host.close();
    services.close?.();
    for (const topic of [BOT_NOTICE, HINT_NOTICE]) dismiss(topic);
    clearAnnouncements();
  };
  return { host, controller, services, close };
}

/** Lets the computer make one move after a time, which follows the setting for speed. */
export function oneMoveAfter(milliseconds: number): Promise<number> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds / SPEEDS[settings.peek().speed], 1));
}

/** The offer to ask again lasts until the position changes. */
export function reportHintFailure(error: unknown, retry: () => void): void {
  offerRetry(HINT_NOTICE, sentences(msg('There is no hint.'), messageOf(error)), retry);
}

function showNews<P extends PlayTypes>(controller: Controller<P>): (() => void)[] {
  const { latest, refusal } = controller;
  const retry = (): void => void controller.command({ type: 'retry' });
  return [
    refusal.subscribe((refused) => refused && playSound('refuse')),
    computed(() => latest.value.revision).subscribe(() => dismiss(HINT_NOTICE)),
    computed(() => latest.value.botFault).subscribe((fault) => {
      if (fault) offerRetry(BOT_NOTICE, sentences(msg('The computer could not move.'), fault), retry, true);
      else dismiss(BOT_NOTICE);
    }),
    computed(() => latest.value.offer).subscribe(() => void askAboutOffer(controller)),
  ];
}
