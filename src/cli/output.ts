import { once } from 'node:events';

/** Prints a line. Waiting for a slow reader keeps the output from piling up in memory. */
export async function print(line: string): Promise<void> {
  if (!process.stdout.write(`${line}\n`)) await once(process.stdout, 'drain');
}

/** Rewrites a line of standard error, if that is a terminal. Empty text clears it. */
export function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\u001B[K${text}`);
}
