import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import type { Draft } from '../../../logic/risk/editor/draft';
import type { Edit, PanelProps } from './controls';

interface LiveFieldProps extends PanelProps {
  readonly label: string;
  readonly value: string;
  readonly change: (draft: Draft, text: string) => ReturnType<Edit>;
  readonly isNumber?: boolean;
  readonly id?: string;
  readonly onFocus?: () => void;
}

/** A field that changes the draft with every letter. Text that is refused says why, and leaves the draft as it was. */
export function LiveField({ controls, label, value, change, isNumber, id, onFocus }: LiveFieldProps): VNode {
  const run = useId();
  const typed = useSignal<string | null>(null);
  const fault = useSignal<string | null>(null);
  const type = (text: string): void => {
    typed.value = text;
    fault.value = controls.edit((draft) => change(draft, text.trim().normalize('NFC')), run);
  };
  const finish = (): void => {
    if (fault.value) controls.refuse(`That was not kept. ${fault.value}`);
    typed.value = fault.value = null;
    controls.endRun();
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
        onFocus={(event) => (event.currentTarget.select(), onFocus?.())}
        onInput={(event) => type(event.currentTarget.value)}
        onKeyDown={(event) =>
          ['Enter', 'Escape'].includes(event.key) && !event.isComposing && event.currentTarget.blur()
        }
        onBlur={finish}
      />
      {fault.value && (
        <p id={run} class="fault" role="alert">
          {fault.value}
        </p>
      )}
    </>
  );
}
