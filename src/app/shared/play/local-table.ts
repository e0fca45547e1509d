import { computed } from '@preact/signals';
import { Host } from '../../../logic/host/host';
import { humanSeats } from '../../../logic/host/seats';
import type { PlayTypes } from '../../../logic/match/controls';
import type { Save } from '../../../logic/match/save';
import { CLOCK } from '../../../platform/clock';
import type { GameDescription, Services } from '../description';
import { keep } from '../keep';
import { askAboutOffer } from './questions';
import { paceOf, sitDown, type Sitting } from './sitting';

/** A game that is hosted in this page, and played at this screen. */
export interface LocalTable<P extends PlayTypes, S> extends Sitting<P, S> {
  readonly host: Host<P>;
}

/** Gives a host the page's clock, storage and workers, and connects a controller that holds every person's seat. */
export function openLocalTable<P extends PlayTypes, S extends Services<P>>(
  description: GameDescription<P, S>,
  save: Save<P>,
): LocalTable<P, S> {
  const { game } = description;
  const services = description.openServices(save);
  const host = new Host(game.rules, save, {
    clock: CLOCK,
    store: (changed) => keep(game, changed),
    bots: services.bots,
    // The first computer to move is asked before `sitDown` has returned.
    pace: () => Promise.resolve().then(() => paceOf(sitting.controller, services)),
  });
  const connection = host.connect(humanSeats(save.seats));
  const sitting: Sitting<P, S> = sitDown(
    description,
    { connection, services, stored: save },
    (controller) => {
      host.open();
      const offer = computed(() => controller.latest.value.offer);
      return [offer.subscribe(() => void askAboutOffer(controller)), () => host.close()];
    },
  );
  return { ...sitting, host };
}
