import type { Save, Score } from '../../match/save';
import { OVER_A_HUMAN } from '../../players/points';
import { counted } from '../../text/words';
import { BREAKER } from './rules';
import type { Mastermind, Space } from './types';

/** What breaking a code earns, and what each unused try adds. */
export const POINTS = { solved: 10, aTryLeft: 5 } as const;

/** A space in a few words: `4 of 8`. */
export function spaceName({ pegs, colours, repeats }: Space): string {
  return `${pegs} of ${colours}${repeats ? ' with repeats' : ''}`;
}

/** What a finished game earns, with its secret and every guess for History. A hint halves the points. */
export function score({ snapshot, seats, help }: Save<Mastermind>): Score {
  const { rows, tries, secret, outcome, isScored, isPractice, source } = snapshot;
  const isSolved = outcome?.reason === 'solved';
  const counts = isScored && seats[BREAKER].kind === 'human';
  const earned = Math.ceil(
    (POINTS.solved + POINTS.aTryLeft * (tries - rows.length)) / (help.hints > 0 ? 2 : 1),
  );
  const guesses = rows.map(
    ({ guess, wellPlaced, misplaced }) => `${guess} ${'●'.repeat(wellPlaced) + '○'.repeat(misplaced) || '–'}`,
  );
  const notes = [
    source === 'daily' && 'Daily code',
    isPractice && 'Practice',
    `${isSolved ? 'Solved in' : 'Not solved after'} ${counted(rows.length, 'round')}`,
    secret !== null && `Secret ${secret}`,
    rows.length > 0 && `Guesses ${guesses.join(', ')}`,
  ];
  return {
    points: [counts && isSolved ? earned : 0, counts && !isSolved && source === 'set' ? OVER_A_HUMAN : 0],
    isFinal: true,
    moves: rows.length,
    variant: spaceName(snapshot),
    ...(counts && isSolved && { guesses: rows.length }),
    note: notes.filter(Boolean).join('. '),
  };
}

/** Whether a hint taken now would halve the game's points. */
export function hintWouldHalve({ snapshot, help }: Save<Mastermind>): boolean {
  return snapshot.isScored && help.hints === 0;
}
