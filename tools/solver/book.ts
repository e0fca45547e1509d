// Computes the opening book. Stop it at any time: it carries on from the book and its notes.
import { appendFileSync, existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { Book, type Proof } from '../../src/logic/games/connect4/solver/book';
import {
  after,
  countersIn,
  EMPTY,
  keyOf,
  openColumns,
  winsAtOnce,
  type Position,
} from '../../src/logic/games/connect4/solver/position';
import { prove, QUICK_NODES, sharpen } from '../../src/logic/games/connect4/solver/proof';
import { BOOK_FILE, newSolver, readBook } from './engine';

// Hints and reviews need positions that Perfect would never steer into.
const EVERY_POSITION_UP_TO = 5;
// What follows a quick position is nearly always quicker still, but only one as easy as this is taken on trust.
const EASY_NODES = QUICK_NODES / 20;
const SHARPENING_NODES = 100_000_000;
const ONE_GIGABYTE_OF_BUCKETS = 26;
const NOTES = new URL('quick-positions.log', import.meta.url);

const book = existsSync(BOOK_FILE) ? readBook() : new Book();
const easy = new Set(existsSync(NOTES) ? readFileSync(NOTES, 'utf8').split('\n') : []);
const [asInTheApp, large] = [newSolver(), newSolver(ONE_GIGABYTE_OF_BUCKETS)];

followOwnLines();
for (let level = [EMPTY]; countersIn(level[0]) <= EVERY_POSITION_UP_TO; level = replies(level)) {
  for (const position of level) if (!book.find(position)) keep(position, prove(large, position));
  report('Every position', level);
}
// The new entries may lead Perfect another way.
followOwnLines();

function followOwnLines(): void {
  follow('First player', [EMPTY]);
  follow('Second player', replies([EMPTY]));
}

/** Enters every slow position that Perfect can meet, whatever is played against it. */
function follow(title: string, first: readonly Position[]): void {
  for (let level = first; level.length > 0;) {
    const reached = level.flatMap((position) => {
      const proof = book.find(position) ?? visit(position);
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

/** The move to follow from a position that is not in the book yet; null if it is easy. */
function visit(position: Position): Proof | null {
  const key = String(keyOf(position).key);
  if (easy.has(key)) return null;
  asInTheApp.clear();
  const before = asInTheApp.nodes;
  const proof = asInTheApp.within({ nodes: QUICK_NODES }, () => prove(asInTheApp, position));
  if (proof === null) return enter(position);
  if (asInTheApp.nodes - before > EASY_NODES) return proof;
  appendFileSync(NOTES, `${key}\n`);
  easy.add(key);
  return null;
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
