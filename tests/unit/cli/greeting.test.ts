import { renderUnicodeCompact } from 'uqr';
import { expect, it } from 'vitest';
import { greeting, outwardUrl } from '../../../src/cli/greeting';

const interfaces = {
  lo: [{ family: 'IPv4', internal: true, address: '127.0.0.1' }],
  bridge: [{ family: 'IPv4', internal: false, address: '172.17.0.1' }],
  wifi: [{ family: 'IPv4', internal: false, address: '192.168.1.20' }],
};

it('points the QR code at the home network, and says that installing needs HTTPS', () => {
  const text = greeting({ host: '0.0.0.0', port: 4173, secure: false }, true, interfaces);
  expect(text).toMatch(/^Parlour is at http:\/\/192\.168\.1\.20:4173\/\n/);
  expect(text).toContain(renderUnicodeCompact('http://192.168.1.20:4173/', { border: 2 }));
  expect(text).toContain('need HTTPS');
});

it('prints only the address without --host', () => {
  expect(greeting({ host: '::1', port: 80, secure: true }, false, interfaces)).toBe(
    'Parlour is at https://[::1]:80/\nPress Ctrl+C to stop.',
  );
});

it.each([
  ['0.0.0.0', interfaces, 'http://192.168.1.20:4173/'],
  ['10.0.0.5', interfaces, 'http://10.0.0.5:4173/'],
  ['127.0.0.1', interfaces, null],
  ['0.0.0.0', { lo: interfaces.lo }, null],
])('gives an invitation an address that another device can reach, if %s has one: %#', (host, known, url) => {
  expect(outwardUrl({ host, port: 4173, secure: false }, known)).toBe(url);
});
