import { setTimeout as sleep } from 'node:timers/promises';
import type { Contender, LoadTable } from './contender';

// The columns of a game that fills the board with no line of four.
const DRAWN_GAME = Array.from('601143323465330420366162256410551144055022', Number);
const SECOND = 1000;

export async function openTables(server: Contender, count: number): Promise<LoadTable[]> {
  const tables: LoadTable[] = [];
  while (tables.length < count) {
    const batch = Math.min(50, count - tables.length);
    tables.push(...(await Promise.all(Array.from({ length: batch }, () => server.openTable()))));
  }
  return tables;
}

/** Makes a move a second at every table, and gives each move's milliseconds. A game that ends is played again. */
export async function playSteadily(tables: readonly LoadTable[], seconds: number): Promise<number[]> {
  const times: number[] = [];
  const start = performance.now();
  const play = async (table: LoadTable, place: number): Promise<void> => {
    for (let second = 1; second <= seconds; second++) {
      await sleep(start + SECOND * (second + place / tables.length) - performance.now());
      const sent = performance.now();
      await table.drop(DRAWN_GAME[table.moves]);
      times.push(performance.now() - sent);
      if (table.moves === DRAWN_GAME.length) await table.playAgain();
    }
  };
  await Promise.all(tables.map(play));
  return times;
}

/** Puts the tables at every stage of the game, as real ones would be. */
export async function stagger(tables: readonly LoadTable[]): Promise<void> {
  for (const [place, table] of tables.entries())
    for (const column of DRAWN_GAME.slice(0, place % DRAWN_GAME.length)) await table.drop(column);
}

/** Plays one game at every table, with each move sent as soon as the last has arrived. Gives the moves a second. */
export async function playFlatOut(tables: readonly LoadTable[]): Promise<number> {
  const start = performance.now();
  await Promise.all(
    tables.map(async (table) => {
      for (const column of DRAWN_GAME) await table.drop(column);
    }),
  );
  const seconds = (performance.now() - start) / SECOND;
  await Promise.all(tables.map((table) => table.playAgain()));
  return (tables.length * DRAWN_GAME.length) / seconds;
}
