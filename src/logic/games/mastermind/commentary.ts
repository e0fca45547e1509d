import type { Player } from '../../match/players';
import { soleHuman } from '../../match/save';
import { counted } from '../../text/words';
import { BREAKER, MAKER } from './rules';
import type { Answer, GameEvent, View } from './types';

/** An answer in words. */
export function answerText({ wellPlaced, misplaced }: Answer): string {
  return `${wellPlaced} well placed, ${misplaced} misplaced`;
}

/** A number of codes in words: `1,680 codes`. */
export function codesText(count: number): string {
  return count === 1 ? '1 code' : `${count.toLocaleString('en')} codes`;
}

/** The round and the tries left, or how the game ended. */
export function headline(view: View, seats: readonly Player[]): string {
  const { outcome, rows, tries } = view;
  if (outcome?.reason === 'solved')
    return `${soleHuman(seats) === BREAKER ? 'Solved' : `${seats[BREAKER].name} solved it`} in ${counted(rows.length, 'round')}!`;
  if (outcome) return outcome.reason === 'gave-up' ? 'Not solved' : 'Out of tries';
  if (view.phase === 'set')
    return soleHuman(seats) === MAKER ? 'Set your secret' : `${seats[MAKER].name} sets the secret`;
  return `Round ${rows.length + 1} · ${counted(tries - rows.length, 'try', 'tries')} left`;
}

/** The line under the headline. `remaining` is how many codes fit so far, where the computer is guessing. */
export function detail(view: View, seats: readonly Player[], remaining: number | null): string {
  const { outcome, rows, tries, secret, phase, pegs } = view;
  const [breaker, last] = [seats[BREAKER], rows.at(-1)];
  const spare = `${counted(tries - rows.length, 'try', 'tries')} left.`;
  const used =
    outcome?.reason === 'gave-up' ? ` Given up with ${spare}` : rows.length < tries ? ` ${spare}` : '';
  if (outcome) return `${secret === null ? 'Your secret is safe.' : `The secret was ${secret}.`}${used}`;
  if (phase === 'set')
    return `Choose ${pegs} ${view.repeats ? '' : 'different '}pegs. ${breaker.kind === 'bot' ? 'The computer will not look.' : `${breaker.name}, look away!`}`;
  const left =
    remaining === null ? '' : `${codesText(remaining)} ${remaining === 1 ? 'remains' : 'remain'}. `;
  if (view.source === 'in-mind' && !last)
    return `Think of ${pegs} ${view.repeats ? '' : 'different '}digits from 0 to ${view.colours - 1}. ${phase === 'answer' ? `${left}How does ${view.asked} compare?` : ''}`;
  if (phase === 'answer') return `${left}How does ${view.asked} compare with your secret?`;
  if (breaker.kind === 'bot') return `${left}The computer is thinking…`;
  if (last) return `${last.guess}: ${answerText(last)}.`;
  return `${soleHuman(seats) === null ? `${breaker.name}, find` : 'Find'} ${view.source === 'daily' ? 'today’s' : 'the'} ${pegs} hidden pegs. ${view.repeats ? 'They may repeat a colour.' : 'They are all different.'}`;
}

/** What happened, for someone who cannot see the board. */
export function narrate(events: readonly GameEvent[], seats: readonly Player[]): string {
  return events.map((event) => sentence(event, seats)).join(' ');
}

function sentence(event: GameEvent, seats: readonly Player[]): string {
  switch (event.type) {
    case 'hidden':
      return 'The secret is set.';
    case 'guessed':
      return `${seats[BREAKER].name} guessed ${spelled(event.guess)}.`;
    case 'answered':
      return `Row ${event.row + 1}: ${answerText(event)}.`;
    case 'ended':
      return `${event.isSolved ? 'Solved!' : 'Not solved.'}${event.secret === null ? '' : ` The secret was ${spelled(event.secret)}.`}`;
  }
}

// A screen reader would read 0123 as a hundred and twenty-three.
function spelled(code: string): string {
  return Array.from(code).join(' ');
}

/** The row that is being made, for someone who cannot see it. */
export function draftText(pegs: readonly (number | null)[]): string {
  return `Your row: ${pegs.map((peg) => peg ?? 'empty').join(', ')}.`;
}
