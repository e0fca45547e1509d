import type { Seat } from '../../../logic/match/rules';
import type { Player } from '../../../logic/match/players';
import { BEHAVIOURS, type Behaviour } from '../../../logic/games/risk/bots/behaviours';
import { capitalised } from '../../../logic/text/words';
import { confirmLoss, showDialog } from '../../dialogs/dialogs';
import { Emblem } from './emblem';

/** Asks which of some seats is meant, unless there is only one. Null if the question is dismissed. */
export async function chooseSeat(
  title: string,
  among: readonly Seat[],
  seats: readonly Player[],
): Promise<Seat | null> {
  if (among.length === 1) return among[0];
  return showDialog<Seat>(title, (answer) =>
    among.map((seat) => (
      <button key={seat} type="button" class="button" onClick={() => answer(seat)}>
        <Emblem seat={seat} size={22} /> {seats[seat].name}
      </button>
    )),
  );
}

export function confirmResignation(): Promise<boolean> {
  return confirmLoss(
    'Resign your seat?',
    'You take no more turns. Your armies stay where they are, and only defend.',
    'Resign',
  );
}

// Cheating is declared at set-up, so the Cheater cannot take over an honest seat.
export function chooseStandIn(): Promise<Behaviour | null> {
  return showDialog<Behaviour>('Who takes the seat?', (answer) => [
    <p>The computer plays the rest of this game in your place. You cannot take the seat back.</p>,
    ...BEHAVIOURS.filter((behaviour) => behaviour !== 'cheater').map((behaviour) => (
      <button type="button" class="button" onClick={() => answer(behaviour)}>
        {capitalised(behaviour)}
      </button>
    )),
  ]);
}
