import { digitsIn, type Digits } from './grid';

/*
 * A band is three rows. For each digit and band, one word has a bit for each of the 27 cells where the digit may go.
 * Within a band a digit takes one cell in each row and each box, so a table lookup finds every locked candidate at once.
 */
const BAND = 2 ** 27 - 1;
const ROW = 0b111_111_111;
const EACH_ROW = 1 | (1 << 9) | (1 << 18);
// A frame of the stack: 27 words, each as it was when last propagated, and each band's unsolved cells.
const SEEN = 27;
const UNSOLVED = 54;
const FRAME = 57;
const BOX_ORDERS = [
  [0, 1, 2],
  [0, 2, 1],
  [1, 0, 2],
  [1, 2, 0],
  [2, 0, 1],
  [2, 1, 0],
];

const tableOf = (size: number, entry: (key: number) => number): Int32Array =>
  Int32Array.from({ length: size }, (_, key) => entry(key));
const inBox = (row: number, box: number): number => row & (7 << (3 * box));
const isSingle = (bits: number): boolean => (bits & (bits - 1)) === 0;
const union = (parts: readonly number[]): number => parts.reduce((all, part) => all | part, 0);

/** From a row's cells, the boxes that they are in. */
const BOXES_OF = tableOf(512, (row) => union([0, 1, 2].map((box) => (inBox(row, box) ? 1 << box : 0))));
/** From the boxes of all three rows, the cells that some way of giving each row its own box could use. */
const VIABLE = tableOf(512, (boxes) =>
  union(
    BOX_ORDERS.filter((order) => order.every((box, row) => boxes & (1 << (3 * row + box)))).flatMap((order) =>
      order.map((box, row) => 7 << (9 * row + 3 * box)),
    ),
  ),
);
/** From a band's columns, the cells left to the other bands: a box that has only one column claims it. */
const UNCLAIMED = tableOf(
  512,
  (columns) => BAND & ~(EACH_ROW * union([0, 1, 2].map((box) => inBox(columns, box)).filter(isSingle))),
);
const IF_SINGLE = tableOf(512, (row) => (isSingle(row) ? row : 0));
/** From a cell of a band, what is left of the band once the rest of its row is taken away. */
const SETTLED = tableOf(27, (cell) => (BAND & ~(ROW << (cell - (cell % 9)))) | (1 << cell));
const ROW_AND_BOX = tableOf(
  27,
  (cell) => (ROW << (cell - (cell % 9))) | (EACH_ROW * (7 << ((cell % 9) - (cell % 3)))),
);
const BITS_IN = tableOf(512, (row) => digitsIn(row).length);

const pairs = new Int32Array(3);
const stack = new Int32Array(FRAME * 82);
const firstFound = new Int32Array(27);
let found = 0;

/** What solving found. */
export interface Solved {
  /** 2 stands for more than one. */
  readonly count: 0 | 1 | 2;
  /** One of the solutions, if there is any. */
  readonly solution: number[] | null;
}

/** Solves a puzzle, and proves whether its solution is the only one. */
export function solve(givens: Digits): Solved {
  const count = countSolutions(givens);
  if (count === 0) return { count, solution: null };
  const solution = Array<number>(81).fill(0);
  for (let word = 0; word < 27; word++)
    for (let bits = firstFound[word]; bits !== 0; bits &= bits - 1)
      solution[27 * (word % 3) + lowest(bits)] = 1 + Math.floor(word / 3);
  return { count, solution };
}

/** How many solutions a puzzle has, with 2 for more than one. */
export function countSolutions(givens: Digits): 0 | 1 | 2 {
  stack.fill(BAND, 0, FRAME).fill(-1, SEEN, UNSOLVED);
  for (let cell = 0; cell < 81; cell++)
    if (givens[cell] !== 0) stack[3 * (givens[cell] - 1) + Math.floor(cell / 27)] &= SETTLED[cell % 27];
  found = 0;
  search(0);
  return found > 1 ? 2 : found > 0 ? 1 : 0;
}

function lowest(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

function search(frame: number): void {
  for (;;) {
    if (!propagate(frame)) return;
    if ((stack[frame + UNSOLVED] | stack[frame + UNSOLVED + 1] | stack[frame + UNSOLVED + 2]) === 0) {
      if (found++ === 0) firstFound.set(stack.subarray(frame, frame + 27));
      return;
    }
    const singles = fillSingles(frame);
    if (singles === 'stuck') return;
    if (singles === 'filled') continue;

    const choice = chooseCell(frame);
    const cell = choice % 27;
    let word = frame + (choice - cell) / 27;
    while ((stack[word] & (1 << cell)) === 0) word += 3;
    for (let place = 0; place < FRAME; place++) stack[frame + FRAME + place] = stack[frame + place];
    stack[word + FRAME] &= SETTLED[cell];
    search(frame + FRAME);
    if (found > 1) return;
    stack[word] &= ~(1 << cell);
  }
}

/** Applies hidden singles and locked candidates until nothing changes. False on a contradiction. */
function propagate(frame: number): boolean {
  for (let isChanging = true; isChanging;) {
    isChanging = false;
    for (let digit = frame; digit < frame + 27; digit += 3) {
      for (let band = 0; band < 3; band++) {
        let bits = stack[digit + band];
        if (bits === stack[digit + band + SEEN]) continue;
        isChanging = true;
        bits &=
          VIABLE[BOXES_OF[bits & ROW] | (BOXES_OF[(bits >> 9) & ROW] << 3) | (BOXES_OF[bits >> 18] << 6)];
        if (bits === 0) return false;
        const top = bits & ROW;
        const middle = (bits >> 9) & ROW;
        const bottom = bits >> 18;
        const unclaimed = UNCLAIMED[top | middle | bottom];
        stack[digit] &= unclaimed;
        stack[digit + 1] &= unclaimed;
        stack[digit + 2] &= unclaimed;
        const solved =
          stack[frame + UNSOLVED + band] &
          (IF_SINGLE[top] | (IF_SINGLE[middle] << 9) | (IF_SINGLE[bottom] << 18));
        if (solved !== 0) {
          stack[frame + UNSOLVED + band] ^= solved;
          for (let other = frame + band; other < frame + 27; other += 3) stack[other] &= ~solved;
        }
        stack[digit + band] = stack[digit + band + SEEN] = bits;
      }
    }
  }
  return true;
}

/** Fills the cells that have one candidate, and notes those that have two. */
function fillSingles(frame: number): 'stuck' | 'filled' | 'none' {
  let hasFilled = false;
  for (let band = 0; band < 3; band++) {
    let once = 0;
    let twice = 0;
    let thrice = 0;
    for (let word = frame + band; word < frame + 27; word += 3) {
      thrice |= twice & stack[word];
      twice |= once & stack[word];
      once |= stack[word];
    }
    if (once !== BAND) return 'stuck';
    pairs[band] = twice & ~thrice;
    for (let singles = stack[frame + UNSOLVED + band] & ~twice; singles !== 0; singles &= singles - 1) {
      const cell = lowest(singles);
      for (let word = frame + band; word < frame + 27; word += 3)
        if (stack[word] & (1 << cell)) stack[word] &= SETTLED[cell];
      hasFilled = true;
    }
  }
  return hasFilled ? 'filled' : 'none';
}

/** The cell to guess at: of those with two candidates, if any, the one with most unsolved peers. That saves a third of the guesses. */
function chooseCell(frame: number): number {
  const hasPairs = (pairs[0] | pairs[1] | pairs[2]) !== 0;
  let choice = 0;
  let most = -1;
  for (let band = 0; band < 3; band++) {
    for (let left = hasPairs ? pairs[band] : stack[frame + UNSOLVED + band]; left !== 0; left &= left - 1) {
      const cell = lowest(left);
      let peers = 0;
      for (let other = 0; other < 3; other++)
        peers += countBits(
          stack[frame + UNSOLVED + other] & (other === band ? ROW_AND_BOX[cell] : EACH_ROW << (cell % 9)),
        );
      if (peers <= most) continue;
      most = peers;
      choice = 27 * band + cell;
    }
  }
  return choice;
}

function countBits(bits: number): number {
  return BITS_IN[bits & ROW] + BITS_IN[(bits >> 9) & ROW] + BITS_IN[bits >> 18];
}
