import { Failure } from '../../../result';
import { msg } from '../../../text/message';
import { keyOf, SOLVED_SHAPE, type Position } from './position';
import type { Verdict } from './solver';

/** What a position is worth to the mover, and a column that keeps it so. */
export interface Proof {
  readonly verdict: Verdict;
  readonly column: number;
}

const VERDICTS: readonly Verdict[] = ['loss', 'draw', 'win'];
const ENTRY_BYTES = 7;
const KEY_BYTES = 6;

/** The opening book: positions that are slow to solve. `docs/formats.md` describes its file. */
export class Book {
  private readonly entries = new Map<number, Proof>();

  constructor(bytes: Uint8Array = new Uint8Array()) {
    if (bytes.length % ENTRY_BYTES !== 0) throw new Failure(msg('The opening book is damaged.'));
    for (let start = 0; start < bytes.length; start += ENTRY_BYTES) {
      const last = bytes[start + KEY_BYTES];
      const key = bytes
        .subarray(start, start + KEY_BYTES)
        .reduceRight((sum, byte) => sum * 256 + byte, last & 1);
      this.entries.set(key, { verdict: VERDICTS[(last >> 1) & 3], column: last >> 3 });
    }
  }

  /** Every entry by its key, with its column as the key's own position has it. */
  get all(): ReadonlyMap<number, Proof> {
    return this.entries;
  }

  /** The file. */
  get bytes(): Uint8Array {
    const entries = [...this.entries].toSorted(([a], [b]) => a - b);
    return Uint8Array.from(
      entries.flatMap(([key, { verdict, column }]) => [
        ...Array.from({ length: KEY_BYTES }, (_, place) => Math.floor(key / 256 ** place) % 256),
        Math.floor(key / 256 ** KEY_BYTES) | (VERDICTS.indexOf(verdict) << 1) | (column << 3),
      ]),
    );
  }

  find(position: Position): Proof | null {
    const { key, isMirrored } = keyOf(position);
    const proof = this.entries.get(key);
    return proof ? seenAs(proof, isMirrored) : null;
  }

  add(position: Position, proof: Proof): void {
    const { key, isMirrored } = keyOf(position);
    this.entries.set(key, seenAs(proof, isMirrored));
  }
}

function seenAs({ verdict, column }: Proof, isMirrored: boolean): Proof {
  return { verdict, column: isMirrored ? SOLVED_SHAPE.width - 1 - column : column };
}
