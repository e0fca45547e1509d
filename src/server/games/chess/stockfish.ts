import { join } from 'node:path';
import startEngine from 'stockfish';
import { queueRequests } from '../../../logic/games/chess/engine/queue';
import type { Engine } from '../../../logic/games/chess/engine/uci';
import { APP_FOLDER } from '../../folders';

/** The build that the app ships, in this process. The `package.json` beside it tells Node that it is CommonJS. */
export async function loadStockfish(): Promise<Engine> {
  const stockfish = await startEngine(join(APP_FOLDER, 'engine', 'stockfish-19-lite-single.js'));
  const { engine, receive } = queueRequests((command) => stockfish.sendCommand(command));
  stockfish.listener = receive;
  return engine;
}
