import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { showDialog } from './dialogs';

export function showLink(title: string, link: string): void {
  void showDialog(title, () => <Link link={link} />);
}

// A plain-http page has no clipboard, so the link can always be selected by hand.
function Link({ link }: { readonly link: string }): VNode {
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
        aria-label="Link"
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
