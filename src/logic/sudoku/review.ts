import { movesOf, playThrough } from '../match/replay';
import type { Save } from '../match/save';
import { capitalised } from '../text/words';
import { viewOf } from './board';
import { bit, CELLS_OF, HOUSES_OF, type Candidate, type Digits, type House } from './grid';
import { LAST_STAGE } from './moves';
import { aDigit, houseName, housesName } from './names';
import { sudoku } from './rules';
import { nextStep, nextStrike } from './techniques/ladder';
import { after, placesIn, sheetOf, type Sheet, type Step } from './techniques/step';
import type { Sudoku, View } from './types';

/** A digit that went on the board. */
export interface Placing extends Candidate {
  readonly source: 'player' | 'coach' | 'reveal';
  /** The digit that belongs in its cell. */
  readonly truth: number;
  /** The right digits that stood before it. */
  readonly known: Digits;
  /** The board just after it, with any wrong digit marked. */
  readonly view: View;
}

/** How a digit could have been found, or why it was wrong. */
export interface Appraisal {
  /** A technique's name, or one of `Mistake`, `Leap`, `Explained` and `Revealed`. */
  readonly label: string;
  readonly text: string;
  /** Where the reason lies. */
  readonly houses: readonly House[];
}

type Reason = Pick<Step, 'technique' | 'houses' | 'why'>;

// Beyond the wings, a right digit is likelier to have been a guess than a chain worked out for that very cell.
const HARDEST_CREDITED = 4.9;

/** Every digit of a game, in the order in which it was placed. */
export function placingsOf(save: Save<Sudoku>): Placing[] {
  const steps = [...playThrough(sudoku, save.start, movesOf(save))];
  return steps.flatMap(({ state, events: [event] }, count) => {
    if (event.type !== 'entered' && event.type !== 'revealed') return [];
    const { cell, digit } = event;
    const { digits, solution, stage } = count === 0 ? save.start : steps[count - 1].state;
    return {
      cell,
      digit,
      source: event.type === 'revealed' ? 'reveal' : stage === LAST_STAGE ? 'coach' : 'player',
      truth: solution[cell],
      known: digits.map((some, place) => (some === solution[place] && place !== cell ? some : 0)),
      view: viewOf({ ...state, checking: 'solution', outcome: null }),
    };
  });
}

/** Whether a digit was wrong. */
export function isMistake({ digit, truth }: Placing): boolean {
  return digit !== truth;
}

/** Finds the easiest reason for a digit, from what was on the board at the time. */
export function appraise(placing: Placing): Appraisal {
  const { cell, digit, truth, known, source } = placing;
  const sheet = sheetOf(known);
  const reason = reasonFor(sheet, { cell, digit: truth });
  const { houses, why } = reason ?? easierStep(sheet);
  if (isMistake(placing)) {
    const clash = HOUSES_OF[cell].find((house) => CELLS_OF[house].some((other) => known[other] === digit));
    const fault =
      clash === undefined ? '' : `${capitalised(houseName(clash))} had ${aDigit(digit)} already. `;
    return { label: 'Mistake', text: `${fault}${capitalised(aDigit(truth))} belongs there. ${why}`, houses };
  }
  const label = { player: reason?.technique ?? 'Leap', coach: 'Explained', reveal: 'Revealed' }[source];
  return { label, text: why, houses };
}

/** How many digits got each label, the commonest first. */
export function tallyOf(appraisals: readonly (Appraisal | null)[]): [label: string, count: number][] {
  const counts = new Map<string, number>();
  for (const some of appraisals) if (some) counts.set(some.label, (counts.get(some.label) ?? 0) + 1);
  return [...counts].toSorted((a, b) => b[1] - a[1]);
}

/** Strikes candidates, easiest first and placing nothing, until the digit is a single. */
function reasonFor(start: Sheet, place: Candidate): Reason | null {
  let [sheet, hardest]: [Sheet, Step | null] = [start, null];
  for (;;) {
    const single = singleAt(sheet, place);
    if (single && hardest === null) return { ...single, why: capitalised(single.why) };
    if (single && hardest)
      return {
        ...single,
        technique: hardest.technique,
        why: `With candidates ruled out (the hardest step: ${hardest.technique}), ${single.why}`,
      };
    const step = nextStrike(sheet, HARDEST_CREDITED);
    if (step === null) return null;
    if (step.rating > (hardest?.rating ?? 0)) hardest = step;
    sheet = after(sheet, step);
  }
}

function singleAt(sheet: Sheet, { cell, digit }: Candidate): Reason | null {
  const house = HOUSES_OF[cell].findLast((some) => placesIn(sheet, some, digit).length === 1);
  if (house !== undefined) {
    const why = `${houseName(house)} had no other place for ${aDigit(digit)}.`;
    return { technique: 'Hidden single', houses: [house], why };
  }
  return sheet.options[cell] === bit(digit)
    ? { technique: 'Naked single', houses: HOUSES_OF[cell], why: 'no other digit fitted that cell.' }
    : null;
}

function easierStep(sheet: Sheet): Omit<Reason, 'technique'> {
  const step = nextStep(sheet);
  const instead = step ? ` The next step lay in ${housesName(step.houses)}: ${step.technique}.` : '';
  return { houses: step?.houses ?? [], why: `No short reasoning settled that cell yet.${instead}` };
}
