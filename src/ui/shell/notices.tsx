import { signal } from '@preact/signals';
import { X } from 'lucide-preact';
import type { VNode } from 'preact';
import { messageOf } from '../../logic/result';
import { msg, sentences, type Message } from '../../logic/text/message';
import { withoutBidiControls } from '../../logic/text/words';
import { t } from '../../platform/language';
import './notices.css';

export interface Notice {
  readonly text: Message;
  readonly tone?: 'news' | 'trouble';
  readonly actions?: readonly (readonly [label: Message, act: () => void])[];
  /** For trouble that play cannot go on without mending. */
  readonly stays?: boolean;
}

const notices = signal<Readonly<Record<string, Notice>>>({});

/** Shows a notice above the page, in place of any other on the same topic. */
export function notify(topic: string, notice: Notice): void {
  notices.value = { ...notices.peek(), [topic]: notice };
}

/** Says what failed, and offers to do it again. */
export function offerRetry(topic: string, text: Message, retry: () => void, stays = false): void {
  const again = (): void => {
    dismiss(topic);
    retry();
  };
  notify(topic, { text, actions: [[msg('Try again'), again]], stays });
}

/** Does some work. If it fails, this says what did and why, and offers to do it again. */
export function attempt(topic: string, failure: Message, work: () => Promise<unknown>): void {
  dismiss(topic);
  work().catch((error: unknown) =>
    offerRetry(topic, sentences(failure, messageOf(error)), () => attempt(topic, failure, work)),
  );
}

export function dismiss(topic: string): void {
  const { [topic]: dismissed, ...rest } = notices.peek();
  if (dismissed) notices.value = rest;
}

export function Notices(): VNode {
  return (
    <div class="notices">
      {Object.entries(notices.value).map(([topic, { text, tone = 'trouble', actions = [], stays }]) => (
        <div key={topic} class={`card notice ${tone}`} role="alert">
          <p>{withoutBidiControls(t(text))}</p>
          <div>
            {actions.map(([label, act]) => (
              <button key={t(label)} type="button" class="button primary" onClick={act}>
                {t(label)}
              </button>
            ))}
            {!stays && (
              <button type="button" class="button" aria-label={t('Dismiss')} onClick={() => dismiss(topic)}>
                <X size={18} />
              </button>
            )}
          </div>
        </div>
      ))}
    </div>
  );
}
