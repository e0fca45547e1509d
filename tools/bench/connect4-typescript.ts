// The baseline for `src/wasm/games/connect4/assembly`: the same search, with each set of cells as two 32-bit halves.
// The low half has four columns and the high half three. A function that gives a set leaves its high half in `high`.
import type { StartEngine } from '../../src/logic/games/connect4/solver/solver';

const [BOTTOM_L, BOTTOM_H] = [0x204081, 0x4081];
const [BOARD_L, BOARD_H] = [BOTTOM_L * 63, BOTTOM_H * 63];
const ODD_ROWS = BOTTOM_L * 0x15;
const [lists, madeL, madeH] = [0, 1, 2].map(() => new Int32Array(44 * 8));
let [table, nodes, high] = [new Int32Array(), 0, 0];

const upL = (l: number, by: number): number => (l << by) & 0xfffffff;
const upH = (l: number, h: number, by: number): number => ((h << by) | (l >> (28 - by))) & 0x1fffff;
const downL = (l: number, h: number, by: number): number => ((l >> by) | (h << (28 - by))) & 0xfffffff;
const notAbove = (stops: number, bottom: number): number =>
  ((stops | (bottom << 6)) ^ ((stops | (bottom << 6)) - bottom)) & (bottom * 63);

function count(bits: number): number {
  let found = 0;
  for (let left = bits; left !== 0; left &= left - 1) found++;
  return found;
}

function threats(l: number, h: number, filledL: number, filledH: number): number {
  let foundL = (l << 1) & (l << 2) & (l << 3);
  let foundH = (h << 1) & (h << 2) & (h << 3);
  for (let step = 6; step <= 8; step++) {
    const beforeL = upL(l, step),
      beforeH = upH(l, h, step),
      afterL = downL(l, h, step),
      afterH = h >> step;
    foundL |=
      (beforeL & upL(l, 2 * step) & (upL(l, 3 * step) | afterL)) |
      (afterL & downL(l, h, 2 * step) & (downL(l, h, 3 * step) | beforeL));
    foundH |=
      (beforeH & upH(l, h, 2 * step) & (upH(l, h, 3 * step) | afterH)) |
      (afterH & (h >> (2 * step)) & beforeH);
  }
  high = foundH & (BOARD_H ^ filledH);
  return foundL & (BOARD_L ^ filledL);
}

/** Nonzero if there is a line. Every one but an upright one starts in the low half. */
function lines(l: number, h: number, step: number): number {
  const pairsL = l & downL(l, h, step),
    pairsH = h & (h >> step);
  return (pairsL & downL(pairsL, pairsH, 2 * step)) | (pairsH & (pairsH >> (2 * step)));
}

function verdict(l: number, h: number, theirL: number, theirH: number): number {
  if (lines(l, h, 1) | lines(l, h, 6) | lines(l, h, 8)) return 42;
  const level = lines(theirL, theirH, 7);
  if (lines(l, h, 7) & notAbove(level, BOTTOM_L)) return 42;
  return level | lines(theirL, theirH, 1) | lines(theirL, theirH, 6) | lines(theirL, theirH, 8) ? -1 : 0;
}

function ceilingByAnswering(l: number, h: number, fl: number, fh: number, tl: number, th: number): number {
  const oddL = (fl + BOTTOM_L) & BOARD_L & ~ODD_ROWS,
    oddH = (fh + BOTTOM_H) & BOARD_H & ~ODD_ROWS;
  const answersL = (BOARD_L ^ fl) & ~ODD_ROWS & ~oddL,
    answersH = (BOARD_H ^ fh) & ~ODD_ROWS & ~oddH;
  const mineL = l | (~fl & ODD_ROWS & notAbove(tl & answersL, BOTTOM_L)),
    mineH = h | (~fh & ODD_ROWS & notAbove(th & answersH, BOTTOM_H));
  const theirL = (l ^ fl) | answersL,
    theirH = (h ^ fh) | answersH;
  if (count(oddL) + count(oddH) !== 2) return verdict(mineL | oddL, mineH | oddH, theirL, theirH);
  const oneL = oddL & -oddL,
    oneH = oneL ? 0 : oddH & -oddH;
  const ifFirst = verdict(mineL | oneL, mineH | oneH, theirL | (oddL ^ oneL), theirH | (oddH ^ oneH));
  return ifFirst > 0
    ? ifFirst
    : Math.max(ifFirst, verdict(mineL | (oddL ^ oneL), mineH | (oddH ^ oneH), theirL | oneL, theirH | oneH));
}

// An entry is the key's low half, and then its high half with four bits of work and six each of floor and ceiling.
// The bucket tells the high half's last five bits.
const bucketOf = (keyL: number, keyH: number): number =>
  ((Math.imul(Math.imul(keyH >> 5, 0x85ebca6b) ^ keyL, 0x9e3779b1) >>> 11) ^ (keyH & 31)) << 2;

function recall(keyL: number, keyH: number): number {
  const at = bucketOf(keyL, keyH);
  if (table[at] === keyL && table[at + 1] >>> 16 === keyH >> 5) return table[at + 1];
  return table[at + 2] === keyL && table[at + 3] >>> 16 === keyH >> 5 ? table[at + 3] : 63;
}

function remember(keyL: number, keyH: number, floor: number, ceiling: number, spent: number): void {
  const at = bucketOf(keyL, keyH),
    work = Math.min(32 - Math.clz32(spent), 15);
  const isSame = table[at] === keyL && table[at + 1] >>> 16 === keyH >> 5;
  const place = isSame || work >= ((table[at + 1] >> 12) & 15) ? at : at + 2;
  if (place === at && !isSame) {
    table[at + 2] = table[at];
    table[at + 3] = table[at + 1];
  }
  table[place] = keyL;
  table[place + 1] = ((keyH >> 5) << 16) | (work << 12) | ((floor + 32) << 6) | (ceiling + 32);
}

const inLow = (moves: number, column: number): number => (column < 4 ? moves & (63 << (7 * column)) : 0);
const inHigh = (moves: number, column: number): number =>
  column < 4 ? 0 : moves & (63 << (7 * column - 28));

function listMoves(
  l: number,
  h: number,
  fl: number,
  fh: number,
  tl: number,
  th: number,
  ml: number,
  mh: number,
  list: number,
): number {
  let length = 0;
  for (let column = 0; column < 7; column++) {
    const moveL = inLow(ml, column),
      moveH = inHigh(mh, column);
    if ((moveL | moveH) === 0) continue;
    const usefulL =
      (madeL[list + column] = threats(l | moveL, h | moveH, fl | moveL, fh | moveH)) & notAbove(tl, BOTTOM_L);
    const usefulH = (madeH[list + column] = high) & notAbove(th, BOTTOM_H);
    const stacked = (usefulL & (usefulL >> 1)) | (usefulH & (usefulH >> 1)) ? 1 : 0;
    const item = (((count(usefulL) + count(usefulH) + stacked) * 4 - Math.abs(column - 3)) << 3) | column;
    let place = list + length++;
    for (; place > list && lists[place - 1] < item; place--) lists[place] = lists[place - 1];
    lists[place] = item;
  }
  return length;
}

function search(
  l: number,
  h: number,
  fl: number,
  fh: number,
  tl: number,
  th: number,
  counters: number,
  target: number,
): number {
  nodes++;
  let ml = (fl + BOTTOM_L) & BOARD_L,
    mh = (fh + BOTTOM_H) & BOARD_H;
  const forced = count(ml & tl) + count(mh & th);
  ml &= (forced ? tl : -1) & ~(tl >> 1);
  mh &= (forced ? th : -1) & ~(th >> 1);
  if (forced > 1 || (ml | mh) === 0) return -((42 - counters) >> 1) | 0;
  if (counters >= 40) return 0;
  let floor = -((40 - counters) >> 1) | 0,
    ceiling = (41 - counters) >> 1;
  if (floor >= target) return floor;
  if ((counters & 1) === 0 && target >= 0)
    ceiling = Math.min(ceiling, ceilingByAnswering(l, h, fl, fh, tl, th));
  if (ceiling < target) return ceiling;
  if (ml ? !mh && !(ml & (ml - 1)) : !(mh & (mh - 1))) {
    const made = threats(l | ml, h | mh, fl | ml, fh | mh);
    return -search(l ^ fl, h ^ fh, fl | ml, fh | mh, made, high, counters + 1, 1 - target) | 0;
  }
  const known = recall(l + fl + BOTTOM_L, h + fh);
  floor = Math.max(floor, ((known >> 6) & 63) - 32);
  ceiling = Math.min(ceiling, (known & 63) - 32);
  if (floor >= target) return floor;
  if (ceiling < target) return ceiling;
  if (counters <= 24)
    for (let column = 0; column < 7; column++) {
      const moveL = inLow(ml, column),
        moveH = inHigh(mh, column);
      if (moveL | moveH)
        floor = Math.max(
          floor,
          32 - (recall((l ^ fl) + (fl | moveL) + BOTTOM_L, (h ^ fh) + (fh | moveH)) & 63),
        );
    }
  if (floor >= target) return floor;
  const list = 8 * counters,
    length = listMoves(l, h, fl, fh, tl, th, ml, mh, list),
    before = nodes;
  if (counters & 1 && target <= 1)
    for (let place = 0; place < length && floor < 1; place++) {
      const column = lists[list + place] & 7;
      floor = Math.max(
        floor,
        -ceilingByAnswering(
          l ^ fl,
          h ^ fh,
          fl | inLow(ml, column),
          fh | inHigh(mh, column),
          madeL[list + column],
          madeH[list + column],
        ) | 0,
      );
    }
  if (floor >= target) return floor;
  let best = floor;
  for (let place = 0; place < length && best < target; place++) {
    const column = lists[list + place] & 7;
    const theirs = search(
      l ^ fl,
      h ^ fh,
      fl | inLow(ml, column),
      fh | inHigh(mh, column),
      madeL[list + column],
      madeH[list + column],
      counters + 1,
      1 - target,
    );
    best = Math.max(best, -theirs | 0);
  }
  remember(
    l + fl + BOTTOM_L,
    h + fh,
    best >= target ? best : floor,
    best >= target ? ceiling : best,
    nodes - before,
  );
  return best;
}

/** It finds only scores, and is never stopped. */
export const searchInTypeScript: StartEngine = () => ({
  allocate: () => (table = new Int32Array(1 << 23)).length,
  clear: () => void table.fill(0),
  nodeCount: () => nodes,
  wasStopped: () => 0,
  bound(own, filled, target) {
    const [l, h, fl, fh] = [own, filled].flatMap((cells) => [
      Number(cells & 0xfffffffn),
      Number(cells >> 28n),
    ]);
    const counters = count(fl) + count(fh);
    if ((threats(l, h, fl, fh) & (fl + BOTTOM_L)) | (high & (fh + BOTTOM_H))) return (43 - counters) >> 1;
    return search(l, h, fl, fh, threats(l ^ fl, h ^ fh, fl, fh), high, counters, target | 0);
  },
  columnReaching() {
    throw new Error('The baseline finds only scores.');
  },
});
