import programUrl from 'stockfish/bin/stockfish-19-lite-single.js?url';
import wasmUrl from 'stockfish/bin/stockfish-19-lite-single.wasm?url';
import { msg } from '../../../logic/text/message';
import { fetchBytes } from '../../../platform/fetching';

// Stockfish would fetch its own WebAssembly, insist on the right content type, and tell nobody if that failed.
async function start(): Promise<void> {
  const wasm = await fetchBytes(wasmUrl, msg('The chess engine could not be loaded.'));
  self.fetch = () => Promise.resolve(new Response(wasm, { headers: { 'content-type': 'application/wasm' } }));
  await import(/* @vite-ignore */ programUrl);
  self.removeEventListener('message', hold);
  for (const command of early) self.onmessage?.(command);
}

const early: MessageEvent[] = [];
const hold = (command: MessageEvent): void => void early.push(command);

self.addEventListener('message', hold);
// The page hears of a worker's errors, but not of its rejected promises.
self.addEventListener('unhandledrejection', ({ reason }) => reportError(reason));
void start();
