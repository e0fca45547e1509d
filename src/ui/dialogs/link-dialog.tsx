import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { msg, type Message } from '../../logic/text/message';
import { t } from '../../platform/language';
import { showDialog } from './dialogs';

interface LinkProps {
  readonly link: string;
  readonly label: string;
  /** Where copying it is not the one thing to do. */
  readonly isQuiet?: boolean;
}

/** Shows a link, or a line of other text, to be copied. */
export function showLink(title: Message, link: string, label = msg('Link')): void {
  void showDialog(title, () => <Link link={link} label={t(label)} />);
}

// A plain-http page has no clipboard, so the link can always be selected by hand.
export function Link({ link, label, isQuiet }: LinkProps): VNode {
  const outcome = useSignal('');
  const copy = (): void =>
    void navigator.clipboard.writeText(link).then(
      () => (outcome.value = t('Copied.')),
      () => (outcome.value = t('The browser would not copy it. Select it, and copy it yourself.')),
    );
  return (
    <div class="field link">
      <input
        type="text"
        aria-label={label}
        readOnly
        value={link}
        onFocus={(event) => event.currentTarget.select()}
      />
      {'clipboard' in navigator && (
        <button type="button" class={isQuiet ? 'button' : 'button primary'} onClick={copy}>
          {t('Copy')}
        </button>
      )}
      <p aria-live="polite">{outcome.value}</p>
    </div>
  );
}
