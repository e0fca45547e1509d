import { once } from 'node:events';
import { fstatSync, writeFileSync } from 'node:fs';
import { messageOf } from '../logic/result';
import { decodeText } from '../logic/text/decode';
import { english } from '../logic/text/translator';

const CONTROLS = /(?![\t\n])[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu;

/** Text that a terminal shows and does not obey. The escapes are JSON's, so a line of JSON keeps its value. */
export function escapeControls(text: string): string {
  return text.replace(CONTROLS, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** Prints a line. */
export function print(line: string): Promise<void> {
  return write(`${escapeControls(line)}\n`);
}

/** Prints a text file: byte for byte, unless it is going to a terminal. */
export function printFile(bytes: Uint8Array): Promise<void> {
  return write(process.stdout.isTTY ? escapeControls(decodeText(bytes).replaceAll('\r\n', '\n')) : bytes);
}

/** Says on standard error what went wrong. */
export function printError(message: string): void {
  console.error(`error: ${escapeControls(message)}`);
}

/** Rewrites a line of standard error, if that is a terminal. Empty text clears it. */
export function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\u001B[K${escapeControls(text)}`);
}

/** Ends the command, since its output can no longer be written. */
export function exitOnWriteError(error: unknown): never {
  // A reader such as `head` may close the pipe early, which is no fault.
  if (error instanceof Error && 'code' in error && error.code === 'EPIPE') process.exit();
  printError(`The output could not be written (${english(messageOf(error))}).`);
  process.exit(1);
}

async function write(data: string | Uint8Array): Promise<void> {
  try {
    // Node's stream does not notice when a disk takes only part of a write.
    if (fstatSync(process.stdout.fd).isFile()) writeFileSync(process.stdout.fd, data);
    // Waiting for a slow reader keeps the output from piling up in memory.
    else if (!process.stdout.write(data)) await once(process.stdout, 'drain');
  } catch (error) {
    exitOnWriteError(error);
  }
}
