import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:https';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, it, onTestFinished } from 'vitest';
import { parlour, serving } from '../../support/command';

async function server(...args) {
  const started = await serving(...args);
  onTestFinished(started.stop);
  return started;
}

it.each([[[]], [['serve']]])(
  'serves the built app, and nothing beside it, on 127.0.0.1: %j',
  async (args) => {
    const { url } = await server(...args);
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
    expect(await (await fetch(url)).text()).toContain('<title>Parlour</title>');
    expect((await fetch(`${url}..%2Fpackage.json`)).status).toBe(404);
    expect((await fetch(`${url}%E0%A4%A`)).status).toBe(404);
    expect((await fetch(`${url}sw.js`)).headers.get('cache-control')).toBe('no-cache');
  },
);

it('prints a QR code with --host', async () => {
  expect((await server('--host', '127.0.0.1')).output).toMatch(/█[^]*HTTPS/);
});

it('names a port that is taken', async () => {
  const { port } = new URL((await server()).url);
  expect(parlour('--port', port)).toMatchObject({
    status: 1,
    stderr: `error: Port ${port} is already in use. Choose another with --port.\n`,
  });
});

it.each([
  [['--port', 'eighty'], /whole number/],
  [['--port', '70000'], /whole number/],
  [['--colour'], /unknown option/],
  [['sevre'], /unknown command 'sevre'/],
  [['--host', ''], /needs an address/],
  [['--cert', 'a.pem'], /go together/],
  [['--cert', 'missing.pem', '--key', 'missing.pem'], /missing\.pem could not be read/],
  [['--cert', 'LICENSE', '--key', 'LICENSE'], /does not hold a certificate/],
])('refuses %j as bad usage', (args, message) => {
  const { status, stderr } = parlour(...args);
  expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
  expect(stderr).not.toMatch(/^\s+at /m);
});

// Node cannot make a certificate, and a private key has no place in the repository.
describe.skipIf(spawnSync('openssl', ['version']).status !== 0)('with a certificate', () => {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-'));
  afterAll(() => rmSync(folder, { recursive: true }));

  function certificate(name) {
    const [cert, key] = [join(folder, `${name}.crt`), join(folder, `${name}.key`)];
    const request = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1';
    spawnSync('openssl', [...request.split(' '), '-out', cert, '-keyout', key]);
    return { cert, key };
  }

  it('serves HTTPS, even from files saved as UTF-16', async () => {
    const { cert, key } = certificate('own');
    const ca = readFileSync(cert, 'utf8');
    writeFileSync(cert, `\uFEFF${ca.replaceAll('\n', '\r\n')}`, 'utf16le');
    const { url } = await server('--cert', cert, '--key', key);
    const response = await new Promise((resolve, reject) => get(url, { ca }, resolve).on('error', reject));
    expect(response.resume().statusCode).toBe(200);
  });

  it('refuses another certificate’s key', () => {
    expect(parlour('--cert', certificate('a').cert, '--key', certificate('b').key).stderr).toMatch(
      /does not belong/,
    );
  });
});
