import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Message } from '../../logic/text/message';
import { t } from '../../platform/language';

const KEPT = 6;

interface Announcement {
  readonly key: number;
  readonly text: Message;
  readonly isPassing: boolean;
}

const lines = signal<readonly Announcement[]>([]);

/** Says something to a screen reader. A passing line, such as a secret being typed, goes when the next is said. */
export function announce(text: Message, { isPassing = false } = {}): void {
  const key = (lines.peek().at(-1)?.key ?? 0) + 1;
  lines.value = [...lines.peek().filter((line) => !line.isPassing), { key, text, isPassing }].slice(-KEPT);
}

export function clearAnnouncements(): void {
  lines.value = [];
}

export function Announcer(): VNode {
  return (
    <div class="unseen" role="log" aria-live="polite" aria-label={t('Moves')}>
      {lines.value.map(({ key, text }) => (
        <p key={key}>{t(text)}</p>
      ))}
    </div>
  );
}
