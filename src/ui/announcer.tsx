import { signal } from '@preact/signals';
import type { VNode } from 'preact';

const KEPT = 6;

const lines = signal<readonly { readonly key: number; readonly text: string }[]>([]);

/** Says something to a screen reader. */
export function announce(text: string): void {
  const key = (lines.peek().at(-1)?.key ?? 0) + 1;
  lines.value = [...lines.peek(), { key, text }].slice(-KEPT);
}

export function clearAnnouncements(): void {
  lines.value = [];
}

export function Announcer(): VNode {
  return (
    <div class="unseen" role="log" aria-live="polite" aria-label="Moves">
      {lines.value.map(({ key, text }) => (
        <p key={key}>{text}</p>
      ))}
    </div>
  );
}
