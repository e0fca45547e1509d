import type { Digits } from './grid';
import { levelOf, type Level } from './levels';
import { nextStep } from './techniques/ladder';
import { after, sheetOf, type Step } from './techniques/step';

/** How hard a puzzle is. */
export interface Grade {
  readonly level: Level;
  readonly rating: number;
  readonly technique: string;
  /** Whether the coach solves it to the end. */
  readonly explained: boolean;
}

// The coach's longest chains stop just short of this. It marks a puzzle as harder than those, and is not measured.
const BEYOND = { rating: 7.5, technique: 'Beyond the coach' };
const NOTHING_LEFT = { rating: 0, technique: 'None' };

/** The steps that solve a puzzle, always taking the easiest. They stop early if none up to `hardest` can be taken. */
export function* stepsOf(givens: Digits, hardest = Infinity): Generator<Step> {
  for (let sheet = sheetOf(givens); sheet.digits.includes(0);) {
    const step = nextStep(sheet, hardest);
    if (step === null || step.rating > hardest) return;
    yield step;
    sheet = after(sheet, step);
  }
}

/** Grades a puzzle that has one solution by its hardest step. */
export function grade(givens: Digits, hardest = Infinity): Grade {
  const steps = [...stepsOf(givens, hardest)];
  const explained =
    steps.filter(({ place }) => place).length === givens.filter((digit) => digit === 0).length;
  const { rating, technique } = explained
    ? steps.reduce<typeof BEYOND>((a, b) => (b.rating > a.rating ? b : a), NOTHING_LEFT)
    : BEYOND;
  return { level: levelOf(rating), rating, technique, explained };
}
