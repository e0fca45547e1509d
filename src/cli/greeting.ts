import type { NetworkInterfaceInfo } from 'node:os';
import { renderUnicodeCompact } from 'uqr';

/** Where a server listens. */
export interface Place {
  readonly host: string;
  readonly port: number;
  readonly secure: boolean;
}

type Interfaces = Readonly<Record<string, readonly NetworkInterfaceInfo[] | undefined>>;

const EVERYWHERE = new Set(['0.0.0.0', '::']);
const ONLY_HERE = /^(127\.|localhost$|::1$)/;
// A home network is likelier to reach the tablet than a container's or a VPN's.
const HOME = /^192\.168\./;

/** What `parlour serve` prints once it is listening. */
export function greeting(place: Place, forTablet: boolean, interfaces: Interfaces): string {
  const hosts = EVERYWHERE.has(place.host) ? [...outwardAddresses(interfaces), '127.0.0.1'] : [place.host];
  const [first, ...others] = hosts.map((host) => urlOf({ ...place, host }));
  const lines = [`Parlour is at ${first}`, ...others.map((url) => `       and at ${url}`)];
  if (forTablet) {
    lines.push('', renderUnicodeCompact(first, { border: 2 }), '', ...advice(place.secure, hosts[0]), '');
  }
  return [...lines, 'Press Ctrl+C to stop.'].join('\n');
}

/** The address at which another device can reach a server; null if it listens only to this computer. */
export function outwardUrl(place: Place, interfaces: Interfaces): string | null {
  const host = EVERYWHERE.has(place.host) ? outwardAddresses(interfaces).at(0) : place.host;
  return host === undefined || ONLY_HERE.test(host) ? null : urlOf({ ...place, host });
}

function advice(secure: boolean, host: string): string[] {
  return [
    ONLY_HERE.test(host)
      ? 'Only this computer can open that address. A tablet needs a shared network and --host 0.0.0.0.'
      : 'Scan the code with a tablet on the same network.',
    secure
      ? 'Installing needs HTTPS with a certificate that the tablet trusts.'
      : 'It plays over HTTP, but installing it and playing offline need HTTPS: add --cert and --key.',
  ];
}

function outwardAddresses(interfaces: Interfaces): string[] {
  return Object.values(interfaces)
    .flatMap((list) => list ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address)
    .toSorted((a, b) => Number(HOME.test(b)) - Number(HOME.test(a)));
}

function urlOf({ host, port, secure }: Place): string {
  return `${secure ? 'https' : 'http'}://${host.includes(':') ? `[${host}]` : host}:${port}/`;
}
