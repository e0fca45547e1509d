// Computes the opening book. Stop it at any time: it carries on from the book and its notes.
import { appendFileSync, existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { Book, type Proof } from '../../src/logic/connect4/solver/book';
import {
  after,
  countersIn,
  EMPTY,
  keyOf,
  openColumns,
  winsAtOnce,
  type Position,
} from '../../src/logic/connect4/solver/position';
import { prove, QUICK_NODES, sharpen } from '../../src/logic/connect4/solver/proof';
import { BOOK_FILE, newSolver, readBook } from './engine';

// Hints and reviews need positions that Perfect would never steer into.
const EVERY_POSITION_UP_TO = 5;
const SHARPENING_NODES = 100_000_000;
const ONE_GIGABYTE_OF_BUCKETS = 26;
const QUICK_NOTES = new URL('quick-positions.log', import.meta.url);

const book = existsSync(BOOK_FILE) ? readBook() : new Book();
const quick = new Set(
  existsSync(QUICK_NOTES) ? readFileSync(QUICK_NOTES, 'utf8').split('\n').map(Number) : [],
);
const [asInTheApp, large] = [newSolver(), newSolver(ONE_GIGABYTE_OF_BUCKETS)];

followLines('First player', [EMPTY]);
followLines('Second player', replies([EMPTY]));
for (let level = [EMPTY]; countersIn(level[0]) <= EVERY_POSITION_UP_TO; level = replies(level)) {
  for (const position of level) if (!book.find(position)) keep(position, prove(large, position));
  report('Every position', level);
}

/** Enters every slow position that Perfect can meet, whatever is played against it. */
function followLines(title: string, first: readonly Position[]): void {
  for (let level = first; level.length > 0;) {
    const reached = level.flatMap((position) => {
      const proof = book.find(position) ?? (isQuick(position) ? null : enter(position));
      return proof && !winsAtOnce(position, proof.column) ? [after(position, proof.column)] : [];
    });
    report(title, level);
    level = replies(reached);
  }
}

function replies(positions: readonly Position[]): Position[] {
  const all = positions.flatMap((position) =>
    openColumns(position).flatMap((column) =>
      winsAtOnce(position, column) ? [] : [after(position, column)],
    ),
  );
  return [...new Map(all.map((position) => [keyOf(position).key, position])).values()];
}

function isQuick(position: Position): boolean {
  const { key } = keyOf(position);
  if (key > 0 && quick.has(key)) return true;
  asInTheApp.clear();
  if (asInTheApp.within({ nodes: QUICK_NODES }, () => prove(asInTheApp, position)) === null) return false;
  appendFileSync(QUICK_NOTES, `${key}\n`);
  return true;
}

function enter(position: Position): Proof {
  const proof = prove(large, position);
  const sharper =
    proof.verdict === 'win'
      ? null
      : large.within({ nodes: SHARPENING_NODES }, () => sharpen(large, position, proof));
  return keep(position, sharper ?? proof);
}

function keep(position: Position, proof: Proof): Proof {
  book.add(position, proof);
  const draft = new URL(`${BOOK_FILE.href}.part`);
  writeFileSync(draft, book.bytes);
  renameSync(draft, BOOK_FILE);
  return proof;
}

function report(title: string, level: readonly Position[]): void {
  const minutes = (performance.now() / 60_000).toFixed(1);
  console.log(
    `${title}, ${countersIn(level[0])} counters: ${level.length} seen, ${book.all.size} in the book, ${minutes} min`,
  );
}
