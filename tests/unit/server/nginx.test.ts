import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { DEFAULT_OPTIONS } from '../../../src/logic/games/connect4/rules';
import { RATES } from '../../../src/server/visitors';
import { findNginx } from '../../../tools/setup/programs';
import { serving } from '../../support/command';
import { AWAY, HERE } from '../../support/online';
import { ask, codeOf, creating, dial, newToken, scratchFolder } from '../../support/sockets';

const NGINX = findNginx();

async function freePort() {
  const holder = createServer();
  await once(holder.listen(0, '127.0.0.1'), 'listening');
  const { port } = holder.address();
  await once(holder.close(), 'close');
  return port;
}

async function server(data, ...args) {
  const started = await serving('--data', data, '--behind-proxy', ...args);
  onTestFinished(() => started.stop());
  return { ...started, data, port: new URL(started.url).port };
}

/** Runs the manual's configuration, with this test's ports and certificate in place of its own. */
async function proxyFor(servers) {
  const folder = scratchFolder();
  const request =
    'req -x509 -newkey rsa:2048 -nodes -subj /CN=parlour -addext subjectAltName=IP:127.0.0.1 -out cert.pem -keyout key.pem';
  spawnSync('openssl', request.split(' '), { cwd: folder });
  const port = await freePort();
  const site = readFileSync('docs/nginx.conf', 'utf8')
    .replace(/:417([34])/g, (_, last) => `:${servers[last - 3].port}`)
    .replace('listen 443', `listen 127.0.0.1:${port}`)
    .replaceAll('/etc/parlour', folder);
  const scratch = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((use) => `${use}_temp_path .;`);
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; master_process off; pid pid; events {} http { access_log off; ${scratch.join(' ')} ${site} }`,
  );
  const nginx = spawn(NGINX, ['-p', folder, '-c', 'nginx.conf', '-e', 'errors'], { stdio: 'ignore' });
  const exited = once(nginx, 'exit');
  onTestFinished(() => (nginx.kill(), exited));
  const proxy = { url: `https://127.0.0.1:${port}/`, trust: { ca: readFileSync(join(folder, 'cert.pem')) } };
  await vi.waitFor(() => ask(proxy.url, '', { type: 'peek' }, proxy.trust), { timeout: 60_000 });
  return proxy;
}

it.skipIf(!NGINX)('spreads tables over two servers by their code, behind the manual’s nginx', async () => {
  const servers = [await server(scratchFolder()), await server(scratchFolder())];
  const { url, trust } = await proxyFor(servers);
  const arrive = (code, token) => dial(url, code, { type: 'hello', token }, trust);
  const tables = [];
  for (const code of Array.from({ length: 32 }, (_, number) => codeOf(number))) {
    const token = newToken();
    await ask(url, code, creating('connect4', DEFAULT_OPTIONS, [HERE, AWAY], token), trust);
    const [opener, guest] = [await arrive(code, token), await arrive(code, newToken())];
    await guest.until(({ table }) => table);
    await guest.command({ type: 'join', name: 'Bo' });
    await opener.until(({ frame }) => frame);
    expect(await opener.play({ kind: 'drop', column: 3 })).toBe('ok');
    await guest.until(({ frame }) => frame?.revision === 1);
    tables.push({ code, token });
  }
  const shares = await Promise.all(
    servers.map(async (some) => (await (await fetch(`${some.url}health`)).json()).tables),
  );
  expect(shares[0] + shares[1]).toBe(tables.length);
  expect(shares).not.toContain(0);

  // A server that is down is not replaced by the other, which would say that its tables do not exist.
  const peek = ({ code, token }) =>
    ask(url, code, { type: 'peek', token }, trust).then(
      ({ type }) => type,
      ({ message }) => message,
    );
  await servers[0].stop();
  const answers = await Promise.all(tables.map(peek));
  expect(answers.filter((type) => type === 'summary')).toHaveLength(shares[1]);
  expect(answers.filter((type) => type.includes('502'))).toHaveLength(shares[0]);
  await server(servers[0].data, '--port', servers[0].port);
  expect(new Set(await Promise.all(tables.map(peek)))).toEqual(new Set(['summary']));

  // The proxy names the visitor, whatever the visitor claims.
  const guesses = [];
  for (let guess = 0; guess <= RATES.guess.points; guess++) {
    const claim = { ...trust, headers: { 'x-forwarded-for': `203.0.113.${guess}` } };
    guesses.push((await ask(url, codeOf(999), { type: 'peek' }, claim)).cause);
  }
  expect([guesses[0], guesses.at(-1)]).toEqual(['no-table', 'refused']);
});
