import type { Server } from 'node:http';
import { createRequire } from 'node:module';
import { join } from 'node:path';

interface Turn {
  readonly G: { readonly columns: string[][]; last: number };
  readonly playerID: string;
}

interface Library {
  Server(options: { games: unknown[]; origins: string[] }): {
    readonly app: { listen(port: number, host: string, ready: () => void): Server };
  };
}

const [WIDTH, HEIGHT] = [7, 6];
const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
];

function endOf({ G: { columns, last } }: Turn): object | undefined {
  const row = columns[last].length - 1;
  const winner = columns[last][row];
  const run = (across: number, up: number): number =>
    [1, 2, 3, 4].findIndex(
      (step) => step === 4 || columns[last + step * across]?.[row + step * up] !== winner,
    );
  if (row >= 0 && DIRECTIONS.some(([across, up]) => run(across, up) + run(-across, -up) >= 3))
    return { winner };
  return columns.every(({ length }) => length === HEIGHT) ? { draw: true } : undefined;
}

const connect4 = {
  name: 'connect4',
  setup: (): Turn['G'] => ({ columns: Array.from({ length: WIDTH }, () => []), last: 0 }),
  turn: { minMoves: 1, maxMoves: 1 },
  // The library's own undo keeps copies of the state, which would only slow it here.
  disableUndo: true,
  moves: {
    drop({ G, playerID }: Turn, column: number): 'INVALID_MOVE' | undefined {
      if (!(G.columns[column]?.length < HEIGHT)) return 'INVALID_MOVE';
      G.columns[column].push(playerID);
      G.last = column;
      return undefined;
    },
  },
  endIf: endOf,
};

const load: (name: 'boardgame.io/server') => Library = createRequire(join(process.argv[2], 'package.json'));
// Its `run` would listen on every interface.
const http = load('boardgame.io/server')
  .Server({ games: [connect4], origins: [] })
  .app.listen(0, '127.0.0.1', () => {
    const address = http.address();
    if (typeof address === 'object') console.log(`http://127.0.0.1:${address?.port}/`);
  });
