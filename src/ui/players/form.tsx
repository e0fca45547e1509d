import { useSignal } from '@preact/signals';
import { createContext, type ComponentChildren, type TargetedSubmitEvent, type VNode } from 'preact';
import { useContext, useId } from 'preact/hooks';
import { hasFaults, type FieldFaults } from '../../logic/players/accounts';
import { msg, sentences } from '../../logic/text/message';
import { t } from '../../platform/language';
import { storageFault } from '../../platform/storage/storage';
import './players.css';

/** What was entered in a form, by the names of its fields. */
export interface Answers {
  readonly text: (name: string) => string;
}

/** What came of a form: what is wrong with it, and a recovery code if there is a new one to show. */
export interface Reply {
  readonly faults: FieldFaults;
  readonly code?: string;
}

interface FormProps {
  readonly action: string;
  readonly submit: (answers: Answers) => Promise<Reply>;
  readonly done?: (reply: Reply) => void;
  readonly success?: string;
  readonly isQuiet?: boolean;
  readonly isDire?: boolean;
  readonly children: ComponentChildren;
}

// Preact's types for an input are a union, which only a union of whole objects satisfies.
const TYPES = { text: { type: 'text' }, email: { type: 'email' }, password: { type: 'password' } } as const;

const Faults = createContext<FieldFaults>({});

/** A form whose faults are shown beside their fields. It reads them only when submitted, as password managers need. */
export function Form({ action, submit, done, success, isQuiet, isDire, children }: FormProps): VNode {
  const faults = useSignal<FieldFaults>({});
  const stage = useSignal<'open' | 'busy' | 'done'>('open');
  const enter = async (event: TargetedSubmitEvent<HTMLFormElement>): Promise<void> => {
    event.preventDefault();
    if (stage.value === 'busy') return;
    const form = event.currentTarget;
    const data = new FormData(form);
    const text = (name: string): string => data.getAll(name).find((value) => typeof value === 'string') ?? '';
    stage.value = 'busy';
    const reply = await submit({ text }).catch((error: unknown): Reply => ({
      faults: { form: sentences(msg('Nothing was changed.'), storageFault(error)) },
    }));
    faults.value = reply.faults;
    stage.value = hasFaults(reply.faults) ? 'open' : 'done';
    const fields = [...form.querySelectorAll('input')];
    if (stage.value === 'open') return fields.find(({ name }) => reply.faults[name])?.focus();
    for (const field of fields) if (field.autocomplete.endsWith('password')) field.value = '';
    done?.(reply);
  };
  return (
    <form class="stack" method="post" noValidate onSubmit={(event) => void enter(event)}>
      <Faults.Provider value={faults.value}>{children}</Faults.Provider>
      {faults.value['form'] && (
        <p class="fault" role="alert">
          {t(faults.value['form'])}
        </p>
      )}
      <button
        type="submit"
        class={`button ${isDire ? 'danger' : isQuiet ? '' : 'primary'}`}
        aria-disabled={stage.value === 'busy'}
      >
        {stage.value === 'busy' ? t('One moment…') : faults.value['form'] ? t('Try again') : action}
      </button>
      {success && stage.value === 'done' && <p role="alert">{success}</p>}
    </form>
  );
}

interface TextFieldProps {
  readonly name: string;
  readonly label: string;
  readonly type?: keyof typeof TYPES;
  readonly autocomplete: string;
  readonly autofocus?: boolean;
  readonly start?: string;
  readonly onInput?: (text: string) => void;
}

export function TextField({ name, label, type = 'text', start, onInput, ...rest }: TextFieldProps): VNode {
  const id = useId();
  const fault = useContext(Faults)[name];
  const isShown = useSignal(false);
  return (
    <div class="field">
      <label class="eyebrow" for={id}>
        {label}
      </label>
      <div class="entry">
        <input
          {...rest}
          {...{ id, name }}
          {...TYPES[isShown.value ? 'text' : type]}
          defaultValue={start}
          autocapitalize={name === 'name' ? 'words' : 'none'}
          spellcheck={false}
          aria-invalid={Boolean(fault)}
          aria-describedby={fault ? `${id}-fault` : undefined}
          onInput={(event) => onInput?.(event.currentTarget.value)}
        />
        {type === 'password' && (
          <button type="button" class="button" onClick={() => (isShown.value = !isShown.value)}>
            {isShown.value ? t('Hide') : t('Show')}
          </button>
        )}
      </div>
      {fault && (
        <p id={`${id}-fault`} class="fault" role="alert">
          {t(fault)}
        </p>
      )}
    </div>
  );
}

interface CheckboxProps extends Record<'label' | 'note', string> {
  readonly isChecked: boolean;
  readonly onChange: (isChecked: boolean) => void;
}

export function Checkbox({ label, note, isChecked, onChange }: CheckboxProps): VNode {
  return (
    <label class="tick">
      <input
        type="checkbox"
        checked={isChecked}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      <span>
        <strong>{label}</strong> <span class="muted">{note}</span>
      </span>
    </label>
  );
}
