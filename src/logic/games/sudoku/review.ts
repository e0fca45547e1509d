import { movesOf, playThrough } from '../../match/replay';
import type { Save } from '../../match/save';
import { capitalised, counted } from '../../text/words';
import { viewOf } from './board';
import { bit, CELLS_OF, HOUSES_OF, type Candidate, type Digits, type House } from './grid';
import { aDigit, cellInFull, houseName, housesName } from './names';
import { sudoku } from './rules';
import { nextStep, nextStrike } from './techniques/ladder';
import { after, placesIn, sheetOf, type Sheet, type Step } from './techniques/step';
import type { Sudoku, View } from './types';

/** A digit that went on the board. */
export interface Placing extends Candidate {
  readonly isRevealed: boolean;
  /** The digit that belongs in its cell. */
  readonly truth: number;
  /** The right digits that stood before it. */
  readonly known: Digits;
  /** The board just after it, with any wrong digit marked. */
  readonly view: View;
}

/** How a digit could have been found, or why it was wrong. */
export interface Appraisal {
  /** A technique's name, or one of `Mistake`, `Leap` and `Revealed`. */
  readonly label: string;
  readonly text: string;
  /** Where the reason lies. */
  readonly houses: readonly House[];
  /** The candidates that have been ruled out so far, which a player keeps in their notes. */
  readonly struck: readonly Candidate[];
}

type Reason = Pick<Step, 'technique' | 'houses' | 'why' | 'strikes'>;

// While a single is waiting, a set that holds it is only that single in disguise, so sets get no credit.
const [HIDDEN_SINGLES, LOCKED] = [1.5, 2.8];

/** Every digit of a game, in the order in which it was placed. */
export function placingsOf(save: Save<Sudoku>): Placing[] {
  const steps = [...playThrough(sudoku, save.start, movesOf(save))];
  return steps.flatMap(({ state, events: [event] }, count) => {
    if (event.type !== 'entered' && event.type !== 'revealed') return [];
    const { cell, digit } = event;
    const { digits, solution } = count === 0 ? save.start : steps[count - 1].state;
    return {
      cell,
      digit,
      isRevealed: event.type === 'revealed',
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

/** Finds the easiest reason for a digit, from what was on the board at the time and the last digit's appraisal. */
export function appraise(placing: Placing, previous: Appraisal | null): Appraisal {
  const { cell, digit, truth, known, isRevealed } = placing;
  const [plain, earlier] = [sheetOf(known), previous?.struck ?? []];
  const noted = after(plain, { strikes: earlier });
  const single = singleAt(plain, { cell, digit: truth });
  const reason = single
    ? { ...single, why: capitalised(single.why) }
    : reasonFor(noted, { cell, digit: truth }, nextStep(plain, HIDDEN_SINGLES) ? LOCKED : Infinity);
  const { houses, why } = reason ?? easierStep(noted);
  const struck = [...earlier, ...(reason?.strikes ?? [])];
  if (isMistake(placing)) {
    const clash = HOUSES_OF[cell].find((house) => CELLS_OF[house].some((other) => known[other] === digit));
    const fault =
      clash === undefined ? '' : `${capitalised(houseName(clash))} had ${aDigit(digit)} already. `;
    return {
      label: 'Mistake',
      text: `${fault}${capitalised(aDigit(truth))} belongs there. ${why}`,
      houses,
      struck,
    };
  }
  return { label: isRevealed ? 'Revealed' : (reason?.technique ?? 'Leap'), text: why, houses, struck };
}

/** What the review says of a digit, with or without its appraisal. */
export function remarkOn({ digit, cell }: Placing, appraisal: Appraisal | null | undefined): string {
  return `${digit} in ${cellInFull(cell)}. ${appraisal?.text ?? 'Not analysed yet.'}`;
}

/** What the review says before the first digit. */
export function introduction(placings: readonly Placing[]): string {
  const mistakes = counted(placings.filter(isMistake).length, 'mistake');
  return `${counted(placings.length, 'digit')}, with ${mistakes}. Step through to see the easiest reason for each.`;
}

/** How many digits got each label, the commonest first. */
export function tallyOf(appraisals: readonly (Appraisal | null)[]): [label: string, count: number][] {
  const counts = new Map<string, number>();
  for (const some of appraisals) if (some) counts.set(some.label, (counts.get(some.label) ?? 0) + 1);
  return [...counts].toSorted((a, b) => b[1] - a[1]);
}

/** Strikes candidates, easiest first and placing nothing, until the digit is a single. */
function reasonFor(start: Sheet, place: Candidate, limit: number): Reason | null {
  const steps: Step[] = [];
  for (let sheet = start; ; sheet = after(sheet, steps[steps.length - 1])) {
    const single = singleAt(sheet, place);
    if (single) {
      const technique = steps.toSorted((a, b) => b.rating - a.rating).at(0)?.technique;
      return {
        technique: technique ?? single.technique,
        houses: single.houses,
        why: `With candidates ruled out ${technique ? `(the hardest step: ${technique})` : 'earlier'}, ${single.why}`,
        strikes: steps.flatMap(({ strikes }) => strikes),
      };
    }
    const step = nextStrike(sheet, limit);
    if (step?.place?.cell === place.cell)
      return { ...step, strikes: steps.flatMap(({ strikes }) => strikes) };
    if (step === null || step.place) return null;
    steps.push(step);
  }
}

function singleAt(sheet: Sheet, { cell, digit }: Candidate): Reason | null {
  const house = HOUSES_OF[cell].findLast((some) => placesIn(sheet, some, digit).length === 1);
  if (house !== undefined) {
    const why = `${houseName(house)} had no other place for ${aDigit(digit)}.`;
    return { technique: 'Hidden single', houses: [house], why, strikes: [] };
  }
  return sheet.options[cell] === bit(digit)
    ? {
        technique: 'Naked single',
        houses: HOUSES_OF[cell],
        why: 'no other digit fitted that cell.',
        strikes: [],
      }
    : null;
}

function easierStep(sheet: Sheet): Pick<Reason, 'houses' | 'why'> {
  const step = nextStep(sheet);
  const sure = step?.place && `${aDigit(step.place.digit)} in ${cellInFull(step.place.cell)}`;
  const instead = step
    ? ` ${sure ? `A sure step was ${sure}` : `The next step lay in ${housesName(step.houses)}`} (${step.technique}).`
    : '';
  return { houses: step?.houses ?? [], why: `That cell had no short proof yet.${instead}` };
}
