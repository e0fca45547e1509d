import { useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import type { Draft } from '../../../../logic/games/risk/editor/draft';
import type { Result } from '../../../../logic/result';
import { t } from '../../../../platform/language';
import { editOrRefuse, type PanelProps } from './controls';

interface EntryFormProps extends PanelProps {
  readonly label: string;
  readonly action: string;
  readonly start: string;
  readonly change: (draft: Draft, text: string) => Result<Draft>;
  readonly children?: ComponentChildren;
}

/** Text that is checked as it is typed, and changes the draft only when it is entered. */
export function EntryForm({ controls, label, action, start, change, children }: EntryFormProps): VNode {
  const text = useSignal(start);
  const tried = change(controls.draft.value, text.value.trim());
  const enter = (event: Event): void => {
    event.preventDefault();
    editOrRefuse(controls, () => tried);
    if (tried.ok) text.value = start;
  };
  return (
    <form class="line field" onSubmit={enter}>
      <input
        type="text"
        aria-label={label}
        placeholder={label}
        value={text.value}
        autocomplete="off"
        spellcheck={false}
        onInput={(event) => (text.value = event.currentTarget.value)}
      />
      <button type="submit" class="button square wordy">
        {action}
      </button>
      {children}
      {!tried.ok && text.value !== start && (
        <p class="fault" role="alert">
          {t(tried.reason)}
        </p>
      )}
    </form>
  );
}
