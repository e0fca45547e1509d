import { computed } from '@preact/signals';
import type { Connection } from '../../../logic/host/protocol';
import type { PlayTypes } from '../../../logic/match/controls';
import { messageOf } from '../../../logic/result';
import { msg, sentences } from '../../../logic/text/message';
import { CLOCK, sleep } from '../../../platform/clock';
import { settings, SPEEDS } from '../../../platform/settings';
import { playSound } from '../../../platform/sound';
import { announce, clearAnnouncements } from '../../../ui/shell/announcer';
import { dismiss, offerRetry } from '../../../ui/shell/notices';
import type { GameDescription, Services, StoredAs } from '../description';
import { Controller } from './controller';
import { followPage } from './pausing';

/** One game at this screen, wherever it is hosted. */
export interface Sitting<P extends PlayTypes, S> {
  readonly controller: Controller<P>;
  readonly services: S;
  close(): void;
}

// Without a breath, the computer's move reads as part of the player's own.
const BOT_PAUSE_MS = 200;
const BOT_NOTICE = 'bot';
const HINT_NOTICE = 'help';

/** Puts a controller on a connection. `open` is called before it follows the page, and gives what to stop at the end. */
export function sitDown<P extends PlayTypes, S extends Services<P>>(
  description: GameDescription<P, S>,
  { connection, services, stored }: { connection: Connection<P>; services: S; stored: StoredAs },
  open: (controller: Controller<P>) => readonly (() => void)[],
): Sitting<P, S> {
  const controller = new Controller(
    connection,
    { ...description.game, controls: description.controls },
    {
      now: () => CLOCK.now(),
      announce,
      // A browser refuses it as another object's method.
      failed: (error) => reportError(error),
      responded: services.responded,
      coach: { hint: services.hint, cancelHint: services.cancelHint, failed: reportHintFailure },
    },
  );
  const opened = open(controller);
  const stops = [
    ...showNews(controller),
    ...followPage(controller, description, stored),
    ...(services.start?.(controller) ?? []),
    () => controller.close(),
    ...opened,
  ];
  const close = (): void => {
    for (const stop of stops) stop();
    services.close?.();
    for (const topic of [BOT_NOTICE, HINT_NOTICE]) dismiss(topic);
    clearAnnouncements();
  };
  return { controller, services, close };
}

/** Settles once the players have seen enough, with how many moves the computers may then make. */
export function paceOf<P extends PlayTypes>(
  { presenter }: Controller<P>,
  { wait }: Services<P>,
): Promise<number> {
  return presenter.idle().then(wait ?? (() => oneMoveAfter(BOT_PAUSE_MS)));
}

/** Lets the computer make one move after a time, which follows the setting for speed. */
export async function oneMoveAfter(milliseconds: number): Promise<number> {
  await sleep(milliseconds / SPEEDS[settings.peek().speed]);
  return 1;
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
  ];
}
