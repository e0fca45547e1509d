import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { quantile, type Figure } from '../report';
import type { Contender } from './contender';
import { openTables, playFlatOut, playSteadily, stagger } from './load';
import { makeStockfishThink, startParlour } from './parlour';
import { PEER, startPeer } from './peer';

const TABLES = 1000;
const RUNS = 5;
const BUSY_BOTS = 4;
const SLOWEST_MS = 50;
const MOST_BYTES = 300_000_000;

function delay(name: string, times: readonly number[]): Figure {
  const [median, high, slowest] = [0.5, 0.99, 1].map((fraction) => quantile(times, fraction));
  return {
    name,
    measured: `99th percentile ${high.toFixed(1)} ms, median ${median.toFixed(1)} ms, slowest ${slowest.toFixed(0)} ms, over ${times.length} moves`,
    against: `under ${SLOWEST_MS} ms`,
    met: high < SLOWEST_MS,
  };
}

async function* steadyPlay(server: Contender): AsyncIterable<Figure> {
  const tables = await openTables(server, TABLES);
  await stagger(tables);
  yield delay(`${TABLES} tables at a move a second`, await playSteadily(tables, 90));
  const bytes = server.peakMemory();
  yield {
    name: 'the most memory that the server held',
    measured: `${(bytes / 1e6).toFixed(0)} MB`,
    against: `under ${MOST_BYTES / 1e6} MB`,
    met: bytes < MOST_BYTES,
  };
  const over = new AbortController();
  let searches = 0;
  const thinking = Array.from({ length: BUSY_BOTS }, async () => {
    for (; !over.signal.aborted; searches++) await makeStockfishThink(server.url);
  });
  const times = await playSteadily(tables, 30);
  over.abort();
  await Promise.all(thinking);
  yield delay(`the same while Stockfish made ${searches} moves, ${BUSY_BOTS} at a time, on that core`, times);
  for (const table of tables) table.leave();
}

async function sideBySide(servers: readonly Contender[]): Promise<Figure> {
  const tables = await Promise.all(servers.map((server) => openTables(server, TABLES)));
  const rates: number[][] = servers.map(() => []);
  for (let run = 0; run <= RUNS; run++)
    for (const [server, own] of tables.entries()) rates[server].push(await playFlatOut(own));
  for (const table of tables.flat()) table.leave();
  // The first run warms each up.
  const [ours, theirs] = rates.map((some) => quantile(some.slice(1), 0.5));
  return {
    name: `moves a second at ${TABLES} tables, each on disk before it is sent on`,
    measured: `${ours.toFixed(0)}, ${(ours / theirs).toFixed(2)} times the ${theirs.toFixed(0)} of ${PEER}, which keeps games in memory`,
    against: 'at least twice',
    met: ours >= 2 * theirs,
  };
}

/** Keeps this process, which plays the devices, to some cores. False if it cannot. */
function keepToCores(first: number, last: number): boolean {
  const args = ['--all-tasks', '--pid', '--cpu-list', `${first}-${last}`, String(process.pid)];
  return spawnSync('taskset', args).status === 0;
}

export async function* serverFigures(): AsyncIterable<Figure> {
  const lastCore = availableParallelism() - 1;
  if (!keepToCores(1, lastCore)) {
    yield {
      name: 'the server',
      measured: 'not measured',
      against: 'it needs two cores, and Linux’s taskset',
    };
    return;
  }
  const folder = mkdtempSync(join(tmpdir(), 'parlour-bench-'));
  const servers: Contender[] = [];
  try {
    servers.push(await startParlour(join(folder, 'tables')));
    yield* steadyPlay(servers[0]);
    servers.push(await startPeer(folder));
    yield await sideBySide(servers);
  } finally {
    await Promise.all(servers.map((server) => server.stop()));
    rmSync(folder, { recursive: true });
    keepToCores(0, lastCore);
  }
}
