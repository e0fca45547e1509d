import { mirrored } from './bits';

// An entry is 64 bits: the hash from bit 24 up, then a byte each of work, floor and ceiling.
// A bucket has two: one for the costliest position, and one for the latest.
const BUCKET_BYTES = 16;
const START: usize = 65536;
const OFFSET = 128;
// Past this, a position's mirror image is hardly ever reached.
const LAST_MIRRORED = 12;

const NO_BOUNDS: u32 = 0xff;

let bucketBits = 0;

/** Takes the memory for 2^bits buckets. False if there is not enough. */
export function allocate(bits: i32): bool {
  bucketBits = bits;
  return memory.grow(1 + ((BUCKET_BYTES << bits) >> 16) - memory.size()) >= 0;
}

export function clear(): void {
  memory.fill(START, 0, BUCKET_BYTES << bucketBits);
}

/** The key times an odd number, in 49 bits: no two positions share one, unless they are mirror images. */
export function hashOf(own: u64, filled: u64, counters: i32): u64 {
  let key = own + filled;
  if (counters <= LAST_MIRRORED) key = min(key, mirrored(key));
  return ((key + 1) * 0x179b97f4a7c15) << 15;
}

function bucketOf(hash: u64): usize {
  return START + usize(hash >> (64 - bucketBits)) * BUCKET_BYTES;
}

// The top nine bits are told by the bucket.
function tagOf(hash: u64): u64 {
  return (hash << 9) >> 24;
}

export function recall(hash: u64): u32 {
  const bucket = inline.always(bucketOf(hash));
  const tag = inline.always(tagOf(hash));
  const costly = load<u64>(bucket);
  const latest = load<u64>(bucket, 8);
  const entry = u32(select(costly, select(latest, 0, latest >> 24 === tag), costly >> 24 === tag));
  return select(entry, NO_BOUNDS, entry !== 0);
}

export function floorOf(entry: u32): i32 {
  return i32((entry >> 8) & 0xff) - OFFSET;
}

export function ceilingOf(entry: u32): i32 {
  return i32(entry & 0xff) - OFFSET;
}

export function remember(hash: u64, floor: i32, ceiling: i32, nodes: u64): void {
  const bucket = inline.always(bucketOf(hash));
  const tag = inline.always(tagOf(hash));
  const work = 64 - clz(nodes);
  const entry = (tag << 24) | (work << 16) | u64(((floor + OFFSET) << 8) | (ceiling + OFFSET));
  const costly = load<u64>(bucket);
  if (costly >> 24 === tag) store<u64>(bucket, entry);
  else if (work >= ((costly >> 16) & 0xff)) {
    store<u64>(bucket, entry);
    store<u64>(bucket, costly, 8);
  } else store<u64>(bucket, entry, 8);
}
