import ipaddr from 'ipaddr.js';
import type { IncomingMessage } from 'node:http';
import { RateLimiterMemory } from 'rate-limiter-flexible';

/** How many of each are allowed in so many seconds. Messages are counted for a connection, and the rest for an address. */
export const RATES = {
  guess: { points: 20, duration: 60 },
  table: { points: 60, duration: 3600 },
  connection: { points: 600, duration: 60 },
  message: { points: 400, duration: 5 },
} as const;

type Counted = Exclude<keyof typeof RATES, 'message'>;

/** How many connections may be open at once. */
export const CONNECTIONS = { inAll: 5000, fromAddress: 200 } as const;

/** Counts what each visitor does, against the limits. */
export class Allowances {
  private readonly open = new Map<string, number>();
  private readonly limiters = {
    guess: new RateLimiterMemory(RATES.guess),
    table: new RateLimiterMemory(RATES.table),
    connection: new RateLimiterMemory(RATES.connection),
  };

  /** False once they have had too many. */
  spend(what: Counted, who: string): Promise<boolean> {
    return this.limiters[what].consume(who).then(
      () => true,
      () => false,
    );
  }

  refund(what: Counted, who: string): void {
    void this.limiters[what].reward(who);
  }

  /** Counts a connection as opened, or with −1 as closed, and gives how many its address now has. */
  countOpen(who: string, change: 1 | -1): number {
    const count = (this.open.get(who) ?? 0) + change;
    if (count === 0) this.open.delete(who);
    else this.open.set(who, count);
    return count;
  }
}

/** Whom a request is counted against. A proxy adds the address that it saw last, and an IPv6 household has a whole /64. */
export function visitorOf({ headers, socket }: IncomingMessage, isBehindProxy: boolean): string {
  const forwarded = isBehindProxy ? String(headers['x-forwarded-for']).split(',').at(-1)?.trim() : undefined;
  const given = forwarded && ipaddr.isValid(forwarded) ? forwarded : (socket.remoteAddress ?? '::');
  const address = ipaddr.process(given);
  return address instanceof ipaddr.IPv6 ? address.parts.slice(0, 4).join(':') : address.toString();
}
