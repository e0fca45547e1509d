import { signal } from '@preact/signals';
import type { Result } from '../logic/result';
import { playSound } from '../platform/sound';
import type { Rebuff } from '../ui/cards/turn';

/** How every game says no: in its status line, with a sound, and with a shake of the board if it has one. */
export class Refusals {
  readonly rebuff = signal<Rebuff | null>(null);

  constructor(private readonly shake?: () => void) {}

  refuse(text: string): void {
    this.rebuff.value = { text };
    playSound('refuse');
    this.shake?.();
  }

  /** True if there was nothing to refuse. */
  report(result: Result<unknown>): boolean {
    if (!result.ok) this.refuse(result.reason);
    return result.ok;
  }
}
