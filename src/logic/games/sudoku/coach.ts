import { capitalised } from '../../text/words';
import { coachSheet, errorsIn, lostNote } from './board';
import { CELLS, digitsIn, HOUSES_OF, type Candidate, type Cell, type House } from './grid';
import { cellInFull, cellName, housesName } from './names';
import { nextStep } from './techniques/ladder';
import { struck, type Step } from './techniques/step';
import type { Move, State } from './types';

/** What the coach has to say about a position. */
export interface Lesson {
  /** What it says at each stage. A slip of the player's has only one. */
  readonly stages: readonly { readonly title: string; readonly text: string }[];
  /** What it places or rules out, by which it is known again. A missing note is its cell with the digit 0. */
  readonly about: readonly Candidate[];
  /** Where to look. */
  readonly houses: readonly House[];
  /** The cell of a slip. */
  readonly slip: Cell | null;
  /** What to draw at the last stage, over the candidates that the coach worked from. */
  readonly proof:
    (Pick<Step, 'marks' | 'links' | 'strikes' | 'place'> & { readonly options: readonly number[] }) | null;
  /** The move that acts on it, and its button. */
  readonly remedy: { readonly label: string; readonly move: Move };
}

/** A wrong digit if there is one, then a true candidate missing from full notes, and otherwise the easiest step. */
export function lessonFor(state: State): Lesson {
  const errors = errorsIn(state);
  // The earliest mistake is the likeliest cause of the others.
  const [wrong] = [
    ...state.past
      .flat()
      .map(({ cell }) => cell)
      .filter((cell) => errors.includes(cell)),
    ...errors,
  ];
  if (wrong !== undefined) {
    const more = errors.length > 1 ? ' It is not the only one.' : '';
    const text = `The ${state.digits[wrong]} in ${cellInFull(wrong)} is wrong.${more} Nothing can be worked out until it is gone.`;
    return slip({ cell: wrong, digit: state.digits[wrong] }, 'A wrong digit', text, {
      label: 'Erase it',
      move: { type: 'enter', cell: wrong, digit: 0 },
    });
  }
  const lost = lostNote(state);
  if (lost !== undefined) {
    const text = `The notes in ${cellInFull(lost)} have lost the digit that belongs there.`;
    return slip({ cell: lost, digit: 0 }, 'A missing note', text, {
      label: 'Fill in its notes again',
      move: { type: 'fill-notes', cell: lost },
    });
  }
  const sheet = coachSheet(state);
  const step = nextStep(sheet) ?? giveaway(state, sheet.options);
  const { technique, idea, why, houses, strikes, place } = step;
  return {
    stages: [
      { title: 'Where to look', text: `Look at ${housesName(houses)}.` },
      { title: technique, text: capitalised(idea) },
      { title: technique, text: place ? why : `${why} ${struck(strikes)}` },
    ],
    about: place ? [place] : strikes,
    houses,
    slip: null,
    proof: { ...step, options: sheet.options },
    remedy: place
      ? { label: `Place the ${place.digit}`, move: { type: 'enter', ...place } }
      : { label: 'Remove from my notes', move: { type: 'strike', candidates: strikes, keepsNotes: true } },
  };
}

function slip(at: Candidate, title: string, text: string, remedy: Lesson['remedy']): Lesson {
  return { stages: [{ title, text }], about: [at], houses: [], slip: at.cell, proof: null, remedy };
}

/** For an imported puzzle that none of the techniques can move on. */
function giveaway({ solution }: State, options: readonly number[]): Step {
  const [cell] = CELLS.filter((some) => options[some] !== 0).toSorted(
    (a, b) => digitsIn(options[a]).length - digitsIn(options[b]).length,
  );
  return {
    technique: 'Trial and error',
    rating: Infinity,
    idea: 'None of my techniques works here. Pick a cell with few candidates, and follow each until it fails.',
    why: `I have no short reason for this one. Every other candidate of ${cellName(cell)} fails in the end, which leaves ${solution[cell]}.`,
    houses: HOUSES_OF[cell].slice(2),
    marks: [],
    strikes: [],
    place: { cell, digit: solution[cell] },
  };
}
