import type { ReadonlySignal } from '@preact/signals';
import type { VNode } from 'preact';
import { msg, sentences, type Message } from '../../logic/text/message';
import { t } from '../../platform/language';
import './review.css';

/** What a review's progress bar can see and ask for. */
export interface AnalysisControls<T = unknown> {
  readonly findings: ReadonlySignal<readonly (T | null)[]>;
  readonly isRunning: ReadonlySignal<boolean>;
  readonly fault: ReadonlySignal<Message | null>;
  carryOn(): void;
  cancel(): void;
}

/** Shows nothing once the work is done. */
export function Progress({ analysis }: { readonly analysis: AnalysisControls }): VNode | null {
  const findings = analysis.findings.value;
  const isRunning = analysis.isRunning.value;
  const fault = analysis.fault.value;
  const done = findings.filter((found) => found !== null).length;
  if (done === findings.length) return null;
  const counts = { done, total: findings.length };
  return (
    <div class="analysis-progress">
      <label>
        <span class={fault ? 'fault' : 'muted'} role={fault ? 'alert' : undefined}>
          {fault
            ? t(sentences(msg('The review stopped.'), fault))
            : isRunning
              ? t('Analysing {done} of {total}', counts)
              : t('Stopped at {done} of {total}', counts)}
        </span>
        <progress max={findings.length} value={done} />
      </label>
      <button
        type="button"
        class="button"
        onClick={() => (isRunning ? analysis.cancel() : analysis.carryOn())}
      >
        {isRunning ? t('Cancel') : fault ? t('Try again') : t('Carry on')}
      </button>
    </div>
  );
}
