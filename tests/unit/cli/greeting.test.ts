import { renderUnicodeCompact } from 'uqr';
import { expect, it } from 'vitest';
import { greeting } from '../../../src/cli/greeting';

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
