import { movesOf, playThrough } from '../../match/replay';
import type { Save } from '../../match/save';
import { msg, sentences, type Message } from '../../text/message';
import { viewOf } from './board';
import { bit, CELLS_OF, HOUSES_OF, type Candidate, type Digits, type House } from './grid';
import { cellInFull, houseName, housesName, houseValues } from './names';
import { sudoku } from './rules';
import { nextStep, nextStrike } from './techniques/ladder';
import { TECHNIQUE_NAMES, type TechniqueId } from './techniques/names';
import { after, placesIn, positionOf, type Position, type Step } from './techniques/step';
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

/** What the review calls a digit: the technique that gives it, or why none is credited. */
export type Label = TechniqueId | 'mistake' | 'leap' | 'revealed';

/** The name of each label. */
export const LABEL_NAMES: Readonly<Record<Label, Message>> = {
  ...TECHNIQUE_NAMES,
  mistake: msg('Mistake'),
  leap: msg('Leap'),
  revealed: msg('Revealed'),
};

/** How a digit could have been found, or why it was wrong. */
export interface Appraisal {
  readonly label: Label;
  readonly text: Message;
  /** Where the reason lies. */
  readonly houses: readonly House[];
  /** The candidates that have been ruled out so far, which a player keeps in their notes. */
  readonly struck: readonly Candidate[];
}

type Reason = Pick<Step, 'technique' | 'houses' | 'why' | 'strikes'>;
type Single = Pick<Step, 'technique' | 'houses'>;

// While a single is waiting, a set that holds it is only that single in disguise, so sets get no credit.
const HIDDEN_SINGLES = 1.5;
const LOCKED = 2.8;

/** Every digit of a game, in the order in which it was placed. */
export function placingsOf(save: Save<Sudoku>): Placing[] {
  const steps = [...playThrough(sudoku, save.start, movesOf<Sudoku>(save))];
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
  const plain = positionOf(known);
  const earlier = previous?.struck ?? [];
  const noted = after(plain, { strikes: earlier });
  const single = singleAt(plain, { cell, digit: truth });
  const reason = single
    ? { ...single, why: plainSingleText(single, truth), strikes: [] }
    : reasonFor(noted, { cell, digit: truth }, nextStep(plain, HIDDEN_SINGLES) ? LOCKED : Infinity);
  const { houses, why } = reason ?? easierStep(noted);
  const struck = [...earlier, ...(reason?.strikes ?? [])];
  if (isMistake(placing)) {
    const clash = HOUSES_OF[cell].find((house) => CELLS_OF[house].some((other) => known[other] === digit));
    const text = sentences(
      clash !== undefined &&
        msg(
          '{kind, select, row {Row {number}} column {Column {number}} other {The {box} box}} had {digit, select, 8 {an 8} other {a {digit}}} already.',
          { ...houseValues(clash), digit },
        ),
      msg('{digit, select, 8 {An 8} other {A {digit}}} belongs there.', { digit: truth }),
      why,
    );
    return { label: 'mistake', text, houses, struck };
  }
  return { label: isRevealed ? 'revealed' : (reason?.technique ?? 'leap'), text: why, houses, struck };
}

/** What the review says of a digit, with or without its appraisal. */
export function remarkOn({ digit, cell }: Placing, appraisal: Appraisal | null | undefined): Message {
  return sentences(
    msg('{digit} in {cell}.', { digit, cell: cellInFull(cell) }),
    appraisal?.text ?? msg('Not analysed yet.'),
  );
}

/** What the review says before the first digit. */
export function introduction(placings: readonly Placing[]): Message {
  return msg(
    '{digits, plural, one {# digit} other {# digits}}, with {mistakes, plural, one {# mistake} other {# mistakes}}. Step through to see the easiest reason for each.',
    { digits: placings.length, mistakes: placings.filter(isMistake).length },
  );
}

/** How many digits got each label, the commonest first. */
export function tallyOf(appraisals: readonly (Appraisal | null)[]): [label: Label, count: number][] {
  const counts = new Map<Label, number>();
  for (const some of appraisals) if (some) counts.set(some.label, (counts.get(some.label) ?? 0) + 1);
  return [...counts].toSorted((a, b) => b[1] - a[1]);
}

/** Strikes candidates, easiest first and placing nothing, until the digit is a single. */
function reasonFor(start: Position, place: Candidate, limit: number): Reason | null {
  const steps: Step[] = [];
  for (let position = start; ; position = after(position, steps[steps.length - 1])) {
    const single = singleAt(position, place);
    if (single) {
      const technique = steps.toSorted((a, b) => b.rating - a.rating).at(0)?.technique;
      return {
        technique: technique ?? single.technique,
        houses: single.houses,
        why: laterSingleText(single, place.digit, technique),
        strikes: steps.flatMap(({ strikes }) => strikes),
      };
    }
    const step = nextStrike(position, limit);
    if (step?.place?.cell === place.cell)
      return { ...step, strikes: steps.flatMap(({ strikes }) => strikes) };
    if (step === null || step.place) return null;
    steps.push(step);
  }
}

function singleAt(position: Position, { cell, digit }: Candidate): Single | null {
  const house = HOUSES_OF[cell].findLast((some) => placesIn(position, some, digit).length === 1);
  if (house !== undefined) return { technique: 'hidden-single', houses: [house] };
  return position.options[cell] === bit(digit)
    ? { technique: 'naked-single', houses: HOUSES_OF[cell] }
    : null;
}

function plainSingleText({ technique, houses }: Single, digit: number): Message {
  if (technique === 'naked-single') return msg('No other digit fitted that cell.');
  return msg(
    '{kind, select, row {Row {number}} column {Column {number}} other {The {box} box}} had no other place for {digit, select, 8 {an 8} other {a {digit}}}.',
    { ...houseValues(houses[0]), digit },
  );
}

/** For a single that shows only once candidates are ruled out: by `hardest` and easier steps, or for earlier digits. */
function laterSingleText(
  { technique, houses }: Single,
  digit: number,
  hardest: TechniqueId | undefined,
): Message {
  const step = hardest && TECHNIQUE_NAMES[hardest];
  if (technique === 'naked-single')
    return step
      ? msg('With candidates ruled out (the hardest step: {step}), no other digit fitted that cell.', {
          step,
        })
      : msg('With candidates ruled out earlier, no other digit fitted that cell.');
  const house = houseName(houses[0]);
  return step
    ? msg(
        'With candidates ruled out (the hardest step: {step}), {house} had no other place for {digit, select, 8 {an 8} other {a {digit}}}.',
        { step, house, digit },
      )
    : msg(
        'With candidates ruled out earlier, {house} had no other place for {digit, select, 8 {an 8} other {a {digit}}}.',
        { house, digit },
      );
}

function easierStep(position: Position): Pick<Reason, 'houses' | 'why'> {
  const step = nextStep(position);
  return {
    houses: step?.houses ?? [],
    why: sentences(msg('That cell had no short proof yet.'), step && easierStepText(step)),
  };
}

function easierStepText(step: Step): Message {
  const technique = TECHNIQUE_NAMES[step.technique];
  return step.place
    ? msg('A sure step was {digit, select, 8 {an 8} other {a {digit}}} in {cell} ({technique}).', {
        digit: step.place.digit,
        cell: cellInFull(step.place.cell),
        technique,
      })
    : msg('The next step lay in {houses} ({technique}).', { houses: housesName(step.houses), technique });
}
