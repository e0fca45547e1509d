import { once } from 'node:events';

/** Prints a line. Waiting for a slow reader keeps the output from piling up in memory. */
export async function print(line: string): Promise<void> {
  if (!process.stdout.write(`${line}\n`)) await once(process.stdout, 'drain');
}
