import { unwrap } from '../../result';
import { msg, sentences, type Message } from '../../text/message';
import { coachPosition, errorsIn, lostNote } from './board';
import { solutionOf } from './check';
import { CELLS, digitsIn, HOUSES_OF, type Candidate, type Cell, type House } from './grid';
import { cellInFull, cellName, housesName } from './names';
import { nextStep } from './techniques/ladder';
import { TECHNIQUE_NAMES } from './techniques/names';
import { removalText, type Step } from './techniques/step';
import type { Move, State, View } from './types';

/** What the coach has to say about a position. */
export interface Lesson {
  /** What it says at each stage. A slip of the player's has only one. */
  readonly stages: readonly { readonly title: Message; readonly text: Message }[];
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
  readonly remedy: { readonly label: Message; readonly move: Move };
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
    const text = sentences(
      msg('The {digit} in {cell} is wrong.', { digit: state.digits[wrong], cell: cellInFull(wrong) }),
      errors.length > 1 && msg('It is not the only one.'),
      msg('Nothing can be worked out until it is gone.'),
    );
    return slip({ cell: wrong, digit: state.digits[wrong] }, msg('A wrong digit'), text, {
      label: msg('Erase it'),
      move: { type: 'enter', cell: wrong, digit: 0 },
    });
  }
  const lost = lostNote(state);
  if (lost !== undefined) {
    const text = msg('The notes in {cell} have lost the digit that belongs there.', {
      cell: cellInFull(lost),
    });
    return slip({ cell: lost, digit: 0 }, msg('A missing note'), text, {
      label: msg('Fill in its notes again'),
      move: { type: 'fill-notes', cell: lost },
    });
  }
  const position = coachPosition(state);
  const step = nextStep(position) ?? trialAndError(state, position.options);
  const { technique, idea, why, houses, strikes, place } = step;
  return {
    stages: [
      { title: msg('Where to look'), text: msg('Look at {houses}.', { houses: housesName(houses) }) },
      { title: TECHNIQUE_NAMES[technique], text: idea },
      { title: TECHNIQUE_NAMES[technique], text: place ? why : sentences(why, removalText(strikes)) },
    ],
    about: place ? [place] : strikes,
    houses,
    slip: null,
    proof: { ...step, options: position.options },
    remedy: place
      ? { label: msg('Place the {digit}', { digit: place.digit }), move: { type: 'enter', ...place } }
      : {
          label: msg('Remove from my notes'),
          move: { type: 'strike', candidates: strikes, keepsNotes: true },
        },
  };
}

/** The same from a view. The givens decide the solution, so the coach needs no secret of the host's. */
export function lessonFromView(view: View): Lesson {
  const solution = unwrap(solutionOf(view.givens));
  return lessonFor({ ...view, solution, future: [], mistakes: 0, random: [] });
}

function slip(at: Candidate, title: Message, text: Message, remedy: Lesson['remedy']): Lesson {
  return { stages: [{ title, text }], about: [at], houses: [], slip: at.cell, proof: null, remedy };
}

/** For an imported puzzle that none of the techniques can move on. */
function trialAndError({ solution }: State, options: readonly number[]): Step {
  const [cell] = CELLS.filter((some) => options[some] !== 0).toSorted(
    (a, b) => digitsIn(options[a]).length - digitsIn(options[b]).length,
  );
  return {
    technique: 'trial-and-error',
    rating: Infinity,
    idea: msg(
      'None of my techniques works here. Pick a cell with few candidates, and follow each until it fails.',
    ),
    why: msg(
      'I have no short reason for this one. Every other candidate of {cell} fails in the end, which leaves {digit}.',
      { cell: cellName(cell), digit: solution[cell] },
    ),
    houses: HOUSES_OF[cell].slice(2),
    marks: [],
    strikes: [],
    place: { cell, digit: solution[cell] },
  };
}
