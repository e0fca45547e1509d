import { BEHAVIOURS, type Behaviour } from '../../../logic/games/risk/bots/behaviours';
import { COLOUR_NAMES } from '../../../logic/games/risk/colours';
import type { Risk } from '../../../logic/games/risk/types';
import type { Frame } from '../../../logic/host/protocol';
import { ALIASES, playerName } from '../../../logic/match/players';
import type { Seat } from '../../../logic/match/rules';
import { msg, type Message } from '../../../logic/text/message';
import { t } from '../../../platform/language';
import { confirmLoss, showDialog } from '../../dialogs/dialogs';
import { Emblem } from './emblem';

/** Asks which of some seats is meant, unless there is only one. Null if the question is dismissed. */
export async function chooseSeat(
  title: Message,
  among: readonly Seat[],
  { seats, view }: Frame<Risk>,
): Promise<Seat | null> {
  if (among.length === 1) return among[0];
  return showDialog<Seat>(title, (answer) =>
    among.map((seat) => (
      <button key={seat} type="button" class="button" onClick={() => answer(seat)}>
        <Emblem colour={view.colours[seat]} size={22} /> {t(playerName(seats[seat]))}
      </button>
    )),
  );
}

export function confirmResignation(): Promise<boolean> {
  return confirmLoss(
    msg('Resign your seat?'),
    msg('You take no more turns. Your armies stay where they are, and only defend.'),
    msg('Resign'),
  );
}

// Cheating is declared at set-up, so the Cheater cannot take over an honest seat.
export function chooseStandIn(canBeTakenBack: boolean): Promise<Behaviour | null> {
  return showDialog<Behaviour>(msg('Who takes the seat?'), (answer) => [
    <p>
      {canBeTakenBack
        ? t('The computer plays the seat until its player takes it back.')
        : t('The computer plays the rest of this game in your place. You cannot take the seat back.')}
    </p>,
    ...BEHAVIOURS.filter((behaviour) => behaviour !== 'cheater').map((behaviour) => (
      <button type="button" class="button" onClick={() => answer(behaviour)}>
        {t(ALIASES[behaviour])}
      </button>
    )),
  ]);
}

/** Asks for a colour. Null if the question is dismissed. */
export function chooseColour(current: number): Promise<number | null> {
  return showDialog<number>(msg('Choose a colour'), (answer) => (
    <div class="colour-choices">
      {COLOUR_NAMES.map((name, colour) => (
        <button
          key={name}
          type="button"
          class="button"
          aria-pressed={colour === current}
          onClick={() => answer(colour)}
        >
          <Emblem colour={colour} size={26} /> {t(ALIASES[name])}
        </button>
      ))}
    </div>
  ));
}
