import type { Clock } from '../logic/host/timekeeper';

const TICK_MS = 250;
// Longer than any pause of a server that is merely busy.
const STANDSTILL_MS = 2000;

/** A clock that leaves out any time for which the process stood still, as it does while a laptop's lid is shut. */
export function uptimeClock(
  report: (error: unknown) => void,
  realNow = (): number => performance.now(),
): Clock {
  let last = realNow();
  let skipped = 0;
  const now = (): number => {
    const real = realNow();
    if (real - last > STANDSTILL_MS) skipped += real - last;
    last = real;
    return real - skipped;
  };
  setInterval(now, TICK_MS).unref();
  return {
    now,
    after(milliseconds, call) {
      const timer = setTimeout(() => {
        // One table's fault must not end the process.
        try {
          call();
        } catch (error) {
          report(error);
        }
      }, milliseconds);
      return () => clearTimeout(timer);
    },
  };
}
