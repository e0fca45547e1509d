import { ceilingByAnswering, CELLS, columnCells, playable, threats } from './bits';
import { listedColumn, listMoves, threatsAfter } from './order';
import { ceilingOf, floorOf, hashOf, recall, remember } from './table';

export { allocate, clear } from './table';

declare function shouldStop(): bool;

const NO_COLUMN = -1;
const ASK_EVERY: u64 = 4096;
// Deeper than this, searching a move costs less than looking all of them up.
const LAST_LOOK_AHEAD = 24;

let nodes: u64 = 0;
let stopped = false;

export function nodeCount(): f64 {
  return f64(nodes);
}

/** Whether the last answer was cut short, and means nothing. */
export function wasStopped(): bool {
  return stopped;
}

/** A bound on the mover's score: a floor if it is `target` or more, and else a ceiling. */
export function bound(own: u64, filled: u64, target: i32): i32 {
  stopped = false;
  const counters = i32(popcnt(filled));
  if (counters === CELLS) return 0;
  if ((threats(own, filled) & playable(filled)) !== 0) return (CELLS + 1 - counters) >> 1;
  return search(own, filled, threats(own ^ filled, filled), counters, target);
}

/** A column that scores at least `target`, or -1. The mover has no win at once. */
export function columnReaching(own: u64, filled: u64, target: i32): i32 {
  const counters = i32(popcnt(filled));
  const moves = playable(filled);
  const count = listMoves(own, filled, threats(own ^ filled, filled), moves, counters);
  for (let place = 0; place < count; place++) {
    const column = listedColumn(counters, place);
    const score = -bound(own ^ filled, filled | (moves & columnCells(column)), 1 - target);
    if (stopped || score >= target) return column;
  }
  return NO_COLUMN;
}

function safeMoves(filled: u64, theirThreats: u64): u64 {
  let moves = playable(filled);
  const forced = moves & theirThreats;
  if (forced !== 0) moves = (forced & (forced - 1)) === 0 ? forced : 0;
  return moves & ~(theirThreats >> 1);
}

function search(own: u64, filled: u64, theirThreats: u64, counters: i32, target: i32): i32 {
  if (++nodes % ASK_EVERY === 0 && shouldStop()) stopped = true;
  if (stopped) return 0;
  const moves = inline.always(safeMoves(filled, theirThreats));
  if (moves === 0) return -((CELLS - counters) >> 1);
  if (counters >= CELLS - 2) return 0;

  let floor = -((CELLS - 2 - counters) >> 1);
  let ceiling = (CELLS - 1 - counters) >> 1;
  if (floor >= target) return floor;
  if (counters % 2 === 0 && target >= 0)
    ceiling = min(ceiling, ceilingByAnswering(own, filled, theirThreats));
  if (ceiling < target) return ceiling;

  const theirs = own ^ filled;
  // A forced move is not worth a trip to the table.
  if ((moves & (moves - 1)) === 0) {
    const made = inline.always(threats(own | moves, filled | moves));
    return -search(theirs, filled | moves, made, counters + 1, 1 - target);
  }

  const hash = inline.always(hashOf(own, filled, counters));
  const known = inline.always(recall(hash));
  floor = max(floor, floorOf(known));
  ceiling = min(ceiling, ceilingOf(known));
  if (floor >= target) return floor;
  if (ceiling < target) return ceiling;
  if (counters <= LAST_LOOK_AHEAD) floor = max(floor, floorFromTable(theirs, filled, moves, counters));
  if (floor >= target) return floor;

  const count = listMoves(own, filled, theirThreats, moves, counters);
  if (counters % 2 === 1 && target <= 1)
    floor = max(floor, floorByAnswering(theirs, filled, counters, count));
  if (floor >= target) return floor;

  const before = nodes;
  let best = floor;
  for (let place = 0; place < count && best < target; place++) {
    const column = listedColumn(counters, place);
    const after = filled | (moves & columnCells(column));
    best = max(best, -search(theirs, after, threatsAfter(counters, column), counters + 1, 1 - target));
    if (stopped) return 0;
  }
  if (best >= target) remember(hash, best, ceiling, nodes - before);
  else remember(hash, floor, best, nodes - before);
  return best;
}

function floorFromTable(theirs: u64, filled: u64, moves: u64, counters: i32): i32 {
  let floor = -CELLS;
  for (let left = moves; left !== 0; left &= left - 1) {
    const hash = inline.always(hashOf(theirs, filled | (left & (0 - left)), counters + 1));
    floor = max(floor, -ceilingOf(inline.always(recall(hash))));
  }
  return floor;
}

function floorByAnswering(theirs: u64, filled: u64, counters: i32, count: i32): i32 {
  let floor = -CELLS;
  for (let place = 0; place < count && floor < 1; place++) {
    const column = listedColumn(counters, place);
    const after = filled | (playable(filled) & columnCells(column));
    floor = max(floor, -ceilingByAnswering(theirs, after, threatsAfter(counters, column)));
  }
  return floor;
}
