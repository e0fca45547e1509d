import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';

/** Two devices at a game of Connect 4. */
export interface LoadTable {
  /** How many have been made in this game. */
  readonly moves: number;
  /** Settles when the other seat has received the move. */
  drop(column: number): Promise<void>;
  playAgain(): Promise<void>;
  leave(): void;
}

/** A server in a process of its own. */
export interface ServerProcess {
  readonly url: string;
  /** The most memory that it has held, in bytes. */
  peakMemory(): number;
  stop(): Promise<void>;
}

export interface Contender extends ServerProcess {
  openTable(): Promise<LoadTable>;
}

/** Starts Node on the first core, with all its threads and children, and waits until it prints its address. */
export async function onOneCore(args: readonly string[]): Promise<ServerProcess> {
  const child = spawn('taskset', ['--cpu-list', '0', process.execPath, ...args], {
    env: { ...process.env, NODE_ENV: 'production' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const url = await new Promise<string>((resolve, reject) => {
    child.on('exit', (status) => reject(new Error(`${args.join(' ')} ended with ${status}.`)));
    child.stdout.on('data', (text: Buffer) => {
      const printed = /http\S+/.exec(text.toString());
      if (printed) resolve(printed[0]);
    });
  });
  return {
    url,
    peakMemory: () =>
      1024 * Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, 'utf8'))?.[1]),
    async stop() {
      child.kill();
      await once(child, 'exit');
    },
  };
}
