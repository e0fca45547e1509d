import bookUrl from '../../../../assets/connect4/book.bin?url';
import solverUrl from '../../../../assets/connect4/solver.wasm?url';
import { Book } from '../../../logic/games/connect4/solver/book';
import type { Oracle } from '../../../logic/games/connect4/solver/oracle';
import { Solver } from '../../../logic/games/connect4/solver/solver';
import { msg } from '../../../logic/text/message';
import { fetchBytes } from '../../../platform/fetching';
import { engineFrom } from '../../../wasm/games/connect4/engine';

let oracle: Oracle | null = null;

/** The solver, which takes its table's memory on first use and keeps it until its worker ends. */
export async function loadOracle(): Promise<Oracle> {
  if (oracle) return oracle;
  const [search, book] = await Promise.all(
    [solverUrl, bookUrl].map((url) => fetchBytes(url, msg('The solver could not be loaded.'))),
  );
  oracle ??= {
    solver: new Solver(engineFrom(search)),
    book: new Book(book),
    rest: () => new Promise((resolve) => setTimeout(resolve)),
  };
  return oracle;
}
