import { signal, type Signal } from '@preact/signals';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { messageOf } from '../../../logic/result';
import type { Message } from '../../../logic/text/message';
import type { AnalysisControls } from '../../../ui/review/progress';

/** How a game's positions are looked at, one after another. */
export interface AnalysisPlan<T> {
  /** The positions, in the order in which to look. */
  readonly order: readonly number[];
  examine(position: number): Promise<T>;
  cancel(): void;
}

/** The work behind a review. It can be cancelled, and then carried on from where it stopped. */
export class Analysis<T> implements AnalysisControls<T> {
  /** By position; null where it has not looked yet. */
  readonly findings: Signal<readonly (T | null)[]>;
  readonly isRunning = signal(false);
  readonly fault = signal<Message | null>(null);
  private run: object | null = null;

  constructor(private readonly plan: AnalysisPlan<T>) {
    this.findings = signal(plan.order.map(() => null));
    this.carryOn();
  }

  carryOn(): void {
    if (this.run === null) void this.work((this.run = {}));
  }

  cancel(): void {
    this.run = null;
    this.isRunning.value = false;
    this.plan.cancel();
  }

  private async work(run: object): Promise<void> {
    this.isRunning.value = true;
    this.fault.value = null;
    for (const position of this.plan.order) {
      if (this.findings.peek()[position] !== null) continue;
      const [reply] = await Promise.allSettled([this.plan.examine(position)]);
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

/** An analysis that lasts as long as the component that shows it. */
export function useAnalysis<T>(plan: () => AnalysisPlan<T>): Analysis<T> {
  const analysis = useMemo(() => new Analysis(plan()), []);
  useLayoutEffect(() => () => analysis.cancel(), [analysis]);
  return analysis;
}
