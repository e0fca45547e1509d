import { useSignal } from '@preact/signals';
import type { TargetedKeyboardEvent, VNode } from 'preact';
import { useId } from 'preact/hooks';
import type { Draft } from '../../../../logic/games/risk/editor/draft';
import { msg, sentences, type Message } from '../../../../logic/text/message';
import { t } from '../../../../platform/language';
import type { Edit, PanelProps } from './controls';

interface LiveFieldProps extends PanelProps {
  readonly label: string;
  readonly value: string;
  readonly change: (draft: Draft, text: string) => ReturnType<Edit>;
  readonly isNumber?: boolean;
  readonly id?: string;
  /** Called when Enter or Escape ends the typing. */
  readonly onDone?: () => void;
}

/** A field that changes the draft with every letter. Text that is refused says why, and leaves the draft as it was. */
export function LiveField({ controls, label, value, change, isNumber, id, onDone }: LiveFieldProps): VNode {
  const run = useId();
  const typed = useSignal<string | null>(null);
  const fault = useSignal<Message | null>(null);
  const type = (text: string): void => {
    typed.value = text;
    fault.value = controls.edit((draft) => change(draft, text.trim().normalize('NFC')), run);
  };
  const finish = (): void => {
    if (fault.value) controls.refuse(sentences(msg('That was not kept.'), fault.value));
    typed.value = null;
    fault.value = null;
    controls.endRun();
  };
  const leave = (event: TargetedKeyboardEvent<HTMLInputElement>): void => {
    const { key, isComposing, currentTarget } = event;
    if (isComposing || (key !== 'Enter' && key !== 'Escape')) return;
    // Enter would go on to press whatever gets the focus.
    event.preventDefault();
    currentTarget.blur();
    onDone?.();
  };
  return (
    <>
      <input
        type="text"
        id={id}
        class={isNumber ? 'number' : undefined}
        inputMode={isNumber ? 'numeric' : 'text'}
        aria-label={label}
        aria-invalid={fault.value !== null}
        aria-describedby={fault.value ? run : undefined}
        value={typed.value ?? value}
        autocomplete="off"
        spellcheck={false}
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => type(event.currentTarget.value)}
        onKeyDown={leave}
        onBlur={finish}
      />
      {fault.value && (
        <p id={run} class="fault" role="alert">
          {t(fault.value)}
        </p>
      )}
    </>
  );
}
