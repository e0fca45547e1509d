import { spawn } from 'node:child_process';
import { createRequire } from 'node:module';
import { createInterface } from 'node:readline';
import { queueRequests } from '../../src/logic/games/chess/engine/queue';
import type { Engine } from '../../src/logic/games/chess/engine/uci';

/** The build that the app ships, in a process of its own. */
export function startStockfish(): { readonly engine: Engine; readonly stop: () => void } {
  const program = createRequire(import.meta.url).resolve('stockfish/bin/stockfish-19-lite-single.js');
  const child = spawn(process.execPath, [program], { stdio: ['pipe', 'pipe', 'inherit'] });
  const { engine, receive } = queueRequests((command) => child.stdin.write(`${command}\n`));
  createInterface(child.stdout).on('line', receive);
  return { engine, stop: () => child.kill() };
}
