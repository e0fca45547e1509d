import { signal, type Signal } from '@preact/signals';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { messageOf } from '../../../logic/result';
import type { Message } from '../../../logic/text/message';
import type { StudyControls } from '../../../ui/review/progress';

/** How a game's positions are looked at, one after another. */
export interface Examiner<T> {
  /** The positions, in the order in which to look. */
  readonly order: readonly number[];
  examine(position: number): Promise<T>;
  cancel(): void;
}

/** The work behind a review. It can be cancelled, and then carried on from where it stopped. */
export class Study<T> implements StudyControls<T> {
  /** By position; null where it has not looked yet. */
  readonly findings: Signal<readonly (T | null)[]>;
  readonly isRunning = signal(false);
  readonly fault = signal<Message | null>(null);
  private run: object | null = null;

  constructor(private readonly examiner: Examiner<T>) {
    this.findings = signal(examiner.order.map(() => null));
    this.carryOn();
  }

  carryOn(): void {
    if (this.run === null) void this.work((this.run = {}));
  }

  cancel(): void {
    this.run = null;
    this.isRunning.value = false;
    this.examiner.cancel();
  }

  private async work(run: object): Promise<void> {
    [this.isRunning.value, this.fault.value] = [true, null];
    for (const position of this.examiner.order) {
      if (this.findings.peek()[position] !== null) continue;
      const [reply] = await Promise.allSettled([this.examiner.examine(position)]);
      if (this.run !== run) return;
      if (reply.status === 'rejected') {
        this.fault.value = messageOf(reply.reason);
        break;
      }
      this.findings.value = this.findings.peek().with(position, reply.value);
    }
    this.cancel();
  }
}

/** A study that lasts as long as the component that shows it. */
export function useStudy<T>(examiner: () => Examiner<T>): Study<T> {
  const study = useMemo(() => new Study(examiner()), []);
  useLayoutEffect(() => () => study.cancel(), [study]);
  return study;
}
