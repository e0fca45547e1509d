import { InvalidArgumentError, type Command } from 'commander';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type RequestListener, type Server } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import serveStatic from 'serve-static';
import { readCredentials } from './credentials';
import { greeting } from './greeting';
import { print } from './output';
import { POLICY } from './policy';
import { UsageError } from './usage-error';

interface ServeOptions {
  readonly port: number;
  readonly host?: string;
  readonly cert?: string;
  readonly key?: string;
}

// Browsers keep saves by address, so the port never changes by itself.
const DEFAULT_PORT = 4173;
const LOOPBACK = '127.0.0.1';
const APP = fileURLToPath(new URL('../dist/', import.meta.url));

export function addServe(program: Command): void {
  program
    .command('serve', { isDefault: true })
    .description('serve the game (the default command)')
    .option('--port <N>', 'the port to listen on; 0 picks a free one', readPort, DEFAULT_PORT)
    .option('--host <ADDRESS>', 'the address to listen on; 0.0.0.0 lets a tablet on your network in')
    .option('--cert <FILE>', 'a PEM certificate, to serve HTTPS')
    .option('--key <FILE>', 'the certificate’s PEM private key')
    .allowExcessArguments()
    .action((options: ServeOptions, command: Command) => {
      // As the default command, this is also where a mistyped command arrives.
      if (command.args.length > 0) command.error(`error: unknown command '${command.args[0]}'`);
      return serve(options);
    });
}

function readPort(text: string): number {
  if (/^\d{1,5}$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError('A port is a whole number from 0 to 65535.');
}

async function serve({ port, host, cert, key }: ServeOptions): Promise<void> {
  // Node would take an empty address to mean every address.
  if (host?.trim() === '') throw new UsageError('--host needs an address, such as 0.0.0.0.');
  const credentials = readCredentials(cert, key);
  if (!existsSync(`${APP}index.html`)) throw new Error('The app has not been built. Run `npm run build`.');

  const files = appFiles();
  const server = credentials ? createSecureServer(credentials, files) : createServer(files);
  const bound = await listen(server, port, host ?? LOOPBACK);
  const place = { ...bound, host: host ?? LOOPBACK, secure: credentials !== null };
  await print(greeting(place, host !== undefined, networkInterfaces()));
}

function appFiles(): RequestListener {
  const files = serveStatic(APP, {
    extensions: ['html'],
    redirect: false,
    setHeaders: (response) => {
      response.setHeader('Cache-Control', 'no-cache');
      response.setHeader('Content-Security-Policy', POLICY);
    },
  });
  return (request, response) => {
    files(request, response, (error) => {
      // A file can fail to be read after its headers have gone.
      if (response.headersSent) response.destroy();
      else response.writeHead(error?.statusCode ?? 404, { 'Content-Length': 0 }).end();
    });
  };
}

async function listen(server: Server, port: number, host: string): Promise<{ port: number }> {
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    const code = error instanceof Error && 'code' in error ? error.code : null;
    if (code === 'EADDRNOTAVAIL' || code === 'ENOTFOUND' || code === 'EAI_AGAIN') {
      throw new UsageError(`${host} is not an address of this computer. Try --host 0.0.0.0.`);
    }
    if (code !== 'EADDRINUSE' && code !== 'EACCES') throw error;
    const cause = code === 'EACCES' ? 'needs more rights than you have' : 'is already in use';
    throw new Error(`Port ${port} ${cause}. Choose another with --port.`, { cause: error });
  }
  const address = server.address();
  return { port: typeof address === 'object' && address !== null ? address.port : port };
}
