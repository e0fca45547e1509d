import { spawn, spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const BUILT = fileURLToPath(new URL('../../dist-cli/parlour.js', import.meta.url));

/** Runs the built command to its end. */
export function parlour(...args) {
  return parlourReading('', ...args);
}

/** The same, with text on its standard input. */
export function parlourReading(input, ...args) {
  return spawnSync(process.execPath, [BUILT, ...args], { input, encoding: 'utf8', timeout: 60_000 });
}

/** Starts the built command as a server on a free port unless it is given one, and waits until it says that it is listening. */
export function serving(...args) {
  return servingFrom(BUILT, ...args);
}

export function servingFrom(program, ...args) {
  const child = spawn(process.execPath, [
    program,
    ...args,
    ...(args.includes('--port') ? [] : ['--port', '0']),
  ]);
  const exited = new Promise((resolve) => child.on('exit', resolve));
  let output = '';
  return new Promise((resolve, reject) => {
    child.on('exit', (status) => reject(new Error(`parlour ended with ${status}: ${output}`)));
    child.stderr.on('data', (text) => (output += text));
    child.stdout.on('data', (text) => {
      output += text;
      if (output.includes('Ctrl+C'))
        resolve({
          output,
          url: /http\S+/.exec(output)[0],
          pid: child.pid,
          printed: () => output,
          stop: (signal) => (child.kill(typeof signal === 'string' ? signal : 'SIGTERM'), exited),
        });
    });
  });
}
