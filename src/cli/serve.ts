import { InvalidArgumentError, type Command } from 'commander';
import envPaths from 'env-paths';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type RequestListener, type Server } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import { networkInterfaces } from 'node:os';
import serveStatic from 'serve-static';
import { messageOf } from '../logic/result';
import { english } from '../logic/text/translator';
import { APP_FOLDER } from '../server/folders';
import type { Hosting } from '../server/hosting';
import { readCredentials } from './credentials';
import { greeting, outwardUrl } from './greeting';
import { print, printError } from './output';
import { POLICY } from './policy';
import { UsageError } from './usage-error';

interface ServeOptions {
  readonly port: number;
  readonly host?: string;
  readonly cert?: string;
  readonly key?: string;
  readonly data: string;
  readonly behindProxy?: boolean;
}

// Browsers keep saves by address, so the port never changes by itself.
const DEFAULT_PORT = 4173;
const LOOPBACK = '127.0.0.1';
// Time for the devices to be told that the server has stopped.
const LAST_WORDS_MS = 500;

export function addServe(program: Command): void {
  program
    .command('serve', { isDefault: true })
    .description('serve the game, and tables for play across devices (the default command)')
    .option('--port <N>', 'the port to listen on; 0 picks a free one', readPort, DEFAULT_PORT)
    .option('--host <ADDRESS>', 'the address to listen on; 0.0.0.0 lets a tablet on your network in')
    .option('--cert <FILE>', 'a PEM certificate, to serve HTTPS')
    .option('--key <FILE>', 'the certificate’s PEM private key')
    .option('--data <FOLDER>', 'where tables are kept', envPaths('parlour', { suffix: '' }).data)
    .option(
      '--behind-proxy',
      'take each visitor’s address from the X-Forwarded-For that a reverse proxy adds',
    )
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

async function serve({ port, host, cert, key, data, behindProxy = false }: ServeOptions): Promise<void> {
  // Node would take an empty address to mean every address.
  if (host?.trim() === '') throw new UsageError('--host needs an address, such as 0.0.0.0.');
  if (data.trim() === '') throw new UsageError('--data needs a folder.');
  const credentials = readCredentials(cert, key);
  if (!existsSync(`${APP_FOLDER}index.html`))
    throw new Error('The app has not been built. Run `npm run build`.');

  // The other commands start sooner without it.
  const { hostTables } = await import('../server/hosting');
  const server = credentials ? createSecureServer(credentials) : createServer();
  const bound = await listen(server, port, host ?? LOOPBACK);
  const place = { ...bound, host: host ?? LOOPBACK, secure: credentials !== null };
  const outwardAddress = (): string | null => outwardUrl(place, networkInterfaces());
  const hosting = hostTables(server, { data, isBehindProxy: behindProxy, outwardAddress, report });
  server.on('request', withHealth(hosting, appFiles()));
  // One table's fault must not end the others' games.
  process.on('unhandledRejection', report);
  let stopping: Promise<void> | null = null;
  for (const signal of ['SIGTERM', 'SIGINT'])
    process.on(signal, () => void (stopping ??= stop(server, hosting)));
  await print(greeting(place, host !== undefined, networkInterfaces()));
}

async function stop(server: Server, hosting: Hosting): Promise<void> {
  server.close();
  await hosting.stop().catch(report);
  server.closeAllConnections();
  setTimeout(() => process.exit(), LAST_WORDS_MS).unref();
}

function report(error: unknown): void {
  const cause = error instanceof Error && error.cause ? ` (${english(messageOf(error.cause))})` : '';
  printError(english(messageOf(error)) + cause);
}

function withHealth(hosting: Hosting, others: RequestListener): RequestListener {
  return (request, response) => {
    if (request.url?.split('?')[0] !== '/health') return others(request, response);
    const health = hosting.health();
    response
      .writeHead(health.status === 'ok' ? 200 : 503, {
        'Content-Type': 'application/json',
        'Cache-Control': 'no-store',
      })
      .end(`${JSON.stringify(health)}\n`);
  };
}

function appFiles(): RequestListener {
  const files = serveStatic(APP_FOLDER, {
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
