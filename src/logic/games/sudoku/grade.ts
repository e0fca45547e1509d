import type { Digits } from './grid';
import { levelOf, type Level } from './levels';
import { nextStep } from './techniques/ladder';
import type { TechniqueId } from './techniques/names';
import { after, positionOf, type Step } from './techniques/step';

/** How hard a puzzle is. */
export interface Grade {
  readonly level: Level;
  readonly rating: number;
  readonly technique: TechniqueId;
  /** Whether the coach solves it to the end. */
  readonly explained: boolean;
}

type HardestStep = Pick<Grade, 'rating' | 'technique'>;

// The coach's longest chains stop just short of this. It marks a puzzle as harder than those, and is not measured.
const BEYOND: HardestStep = { rating: 7.5, technique: 'beyond-the-coach' };
const NOTHING_LEFT: HardestStep = { rating: 0, technique: 'none' };

/** The steps that solve a puzzle, always taking the easiest. They stop early if none up to `hardest` can be taken. */
export function* stepsOf(givens: Digits, hardest = Infinity): Generator<Step> {
  for (let position = positionOf(givens); position.digits.includes(0);) {
    const step = nextStep(position, hardest);
    if (step === null || step.rating > hardest) return;
    yield step;
    position = after(position, step);
  }
}

/** Grades a puzzle that has one solution by its hardest step. */
export function grade(givens: Digits, hardest = Infinity): Grade {
  const steps = [...stepsOf(givens, hardest)];
  const explained =
    steps.filter(({ place }) => place).length === givens.filter((digit) => digit === 0).length;
  const { rating, technique } = explained
    ? steps.reduce<HardestStep>((a, b) => (b.rating > a.rating ? b : a), NOTHING_LEFT)
    : BEYOND;
  return { level: levelOf(rating), rating, technique, explained };
}
