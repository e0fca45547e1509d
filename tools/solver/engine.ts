import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { Book } from '../../src/logic/games/connect4/solver/book';
import { Solver } from '../../src/logic/games/connect4/solver/solver';
import { engineFrom } from '../../src/wasm/games/connect4/engine';

export const SOLVER_FILE = new URL('../../assets/connect4/solver.wasm', import.meta.url);
export const BOOK_FILE = new URL('../../assets/connect4/book.bin', import.meta.url);

export function newSolver(bucketBits?: number): Solver {
  return new Solver(engineFrom(readFileSync(SOLVER_FILE)), bucketBits);
}

export function readBook(): Book {
  return new Book(readFileSync(BOOK_FILE));
}

/** What `SOLVER_FILE` must hold. The compiler prints its own errors. */
export async function compileSolver(): Promise<Uint8Array> {
  const { main } = await import('assemblyscript/asc');
  const baseDir = fileURLToPath(new URL('../../src/wasm/games/connect4/assembly', import.meta.url));
  const flags = '-o solver.wasm -O3 --runtime stub --noAssert --use abort='.split(' ');
  let binary: Uint8Array = new Uint8Array();
  const { error } = await main(['search.ts', '--baseDir', baseDir, ...flags], {
    stderr: process.stderr,
    writeFile(_name, contents) {
      if (typeof contents !== 'string') binary = contents;
    },
  });
  if (error) throw error;
  return binary;
}
