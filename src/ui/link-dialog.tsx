import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { showDialog } from './dialogs';

/** Shows a link, or a line of other text, to be copied. */
export function showLink(title: string, link: string, label = 'Link'): void {
  void showDialog(title, () => <Link link={link} label={label} />);
}

// A plain-http page has no clipboard, so the link can always be selected by hand.
function Link({ link, label }: Readonly<Record<'link' | 'label', string>>): VNode {
  const outcome = useSignal('');
  const copy = (): void =>
    void navigator.clipboard.writeText(link).then(
      () => (outcome.value = 'Copied.'),
      () => (outcome.value = 'The browser would not copy it. Select it, and copy it yourself.'),
    );
  return (
    <div class="field">
      <input
        type="text"
        aria-label={label}
        readOnly
        value={link}
        onFocus={(event) => event.currentTarget.select()}
      />
      {'clipboard' in navigator && (
        <button type="button" class="button primary" onClick={copy}>
          Copy
        </button>
      )}
      <p aria-live="polite">{outcome.value}</p>
    </div>
  );
}
