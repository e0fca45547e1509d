import { CELLS, notAbove, threats } from './bits';

// Each depth has a list of moves, each one its promise above its column, and then the threats that each leaves.
const LIST_BYTES = 128;
const THREATS_AT = 64;
const LISTS = memory.data((CELLS + 1) * LIST_BYTES, 16);

/** Lists some moves, those that leave the most threats first and then the most central, and counts them. */
export function listMoves(own: u64, filled: u64, theirThreats: u64, moves: u64, counters: i32): i32 {
  const list = LISTS + counters * LIST_BYTES;
  const reachable = inline.always(notAbove(theirThreats));
  let count = 0;
  for (let left = moves; left !== 0; left &= left - 1) {
    const move = left & (0 - left);
    const column = i32(ctz(left)) / 7;
    const made = inline.always(threats(own | move, filled | move));
    store<u64>(list + column * 8, made, THREATS_AT);
    const useful = made & reachable;
    const stacked = (useful & (useful >> 1)) !== 0 ? 1 : 0;
    const promise = (i32(popcnt(useful)) + stacked) * 4 - abs(column - 3);
    const item = (promise << 3) | column;
    let place = count++;
    for (; place > 0 && load<i32>(list + (place - 1) * 4) < item; place--) {
      store<i32>(list + place * 4, load<i32>(list + (place - 1) * 4));
    }
    store<i32>(list + place * 4, item);
  }
  return count;
}

export function listedColumn(counters: i32, place: i32): i32 {
  return load<i32>(LISTS + counters * LIST_BYTES + place * 4) & 7;
}

export function threatsAfter(counters: i32, column: i32): u64 {
  return load<u64>(LISTS + counters * LIST_BYTES + column * 8, THREATS_AT);
}
