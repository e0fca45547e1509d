import { signal } from '@preact/signals';
import type { Result } from '../../../logic/result';
import type { Message } from '../../../logic/text/message';
import { playSound } from '../../../platform/sound';
import type { ShownRefusal } from '../../../ui/cards/turn';

/** How every game says no: in its status line, with a sound, and with a shake of the board if it has one. */
export class Refusals {
  readonly refusal = signal<ShownRefusal | null>(null);

  constructor(private readonly shake?: () => void) {}

  refuse(text: Message): void {
    this.refusal.value = { text };
    playSound('refuse');
    this.shake?.();
  }

  /** True if there was nothing to refuse. */
  report(result: Result<unknown>): boolean {
    if (!result.ok) this.refuse(result.reason);
    return result.ok;
  }
}
