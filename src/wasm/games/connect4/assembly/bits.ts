// A set of cells is 49 bits: seven a column from the bottom up, of which the top one is always clear.
export const CELLS = 42;
const BOTTOM: u64 = 0x40810204081;
const BOARD: u64 = BOTTOM * 0x3f;
const FIRST_THIRD_FIFTH_ROWS: u64 = BOTTOM * 0x15;

export function columnCells(column: i32): u64 {
  return u64(0x3f) << (column * 7);
}

export function playable(filled: u64): u64 {
  return (filled + BOTTOM) & BOARD;
}

function gapsAlong(own: u64, step: u64): u64 {
  const before = (own << step) & (own << (2 * step));
  const after = (own >> step) & (own >> (2 * step));
  return (before & ((own << (3 * step)) | (own >> step))) | (after & ((own >> (3 * step)) | (own << step)));
}

/** The empty cells that would complete a line. */
export function threats(own: u64, filled: u64): u64 {
  const upright = (own << 1) & (own << 2) & (own << 3);
  const others =
    inline.always(gapsAlong(own, 7)) | inline.always(gapsAlong(own, 6)) | inline.always(gapsAlong(own, 8));
  return (upright | others) & (BOARD ^ filled);
}

function linesAlong(own: u64, step: u64): u64 {
  const pairs = own & (own >> step);
  return pairs & (pairs >> (2 * step));
}

function hasLine(own: u64): bool {
  return (linesAlong(own, 1) | linesAlong(own, 7) | linesAlong(own, 6) | linesAlong(own, 8)) !== 0;
}

/** The cells that can be filled before any of `stops` is passed. */
export function notAbove(stops: u64): u64 {
  const capped = stops | (BOTTOM << 6);
  return (capped ^ (capped - BOTTOM)) & BOARD;
}

export function mirrored(cells: u64): u64 {
  const lane: u64 = 0x7f;
  return (
    ((cells & lane) << 42) |
    ((cells & (lane << 7)) << 28) |
    ((cells & (lane << 14)) << 14) |
    (cells & (lane << 21)) |
    ((cells >> 14) & (lane << 14)) |
    ((cells >> 28) & (lane << 7)) |
    (cells >> 42)
  );
}

/**
 * The most that the mover can score if the other side just answers on top of each move, and so takes
 * the even rows: -1, 0, or `CELLS` if that plan fails. The number of empty cells must be even.
 * Columns of odd height pair up, a move in one being answered in another.
 */
export function ceilingByAnswering(own: u64, filled: u64, theirThreats: u64): i32 {
  const empty = BOARD ^ filled;
  const odd = playable(filled) & ~FIRST_THIRD_FIFTH_ROWS;
  const answers = empty & ~FIRST_THIRD_FIFTH_ROWS & ~odd;
  const mine = own | (empty & FIRST_THIRD_FIFTH_ROWS & notAbove(theirThreats & answers));
  const theirs = (own ^ filled) | answers;
  if (popcnt(odd) !== 2) return verdict(mine | odd, theirs);
  const first = odd & (0 - odd);
  const ifFirst = verdict(mine | first, theirs | (odd ^ first));
  return ifFirst > 0 ? ifFirst : max(ifFirst, verdict(mine | (odd ^ first), theirs | first));
}

function verdict(mine: u64, theirs: u64): i32 {
  if ((linesAlong(mine, 1) | linesAlong(mine, 6) | linesAlong(mine, 8)) !== 0) return CELLS;
  const level = linesAlong(mine, 7);
  // A level line comes too late if one of theirs lies under it.
  if (level !== 0 && (level & notAbove(linesAlong(theirs, 7))) !== 0) return CELLS;
  return hasLine(theirs) ? -1 : 0;
}
