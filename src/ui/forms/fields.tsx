import { ChevronDown, Minus, Plus } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useId, useRef } from 'preact/hooks';

interface FieldProps<T> {
  readonly label: string;
  readonly value: T;
  readonly onChange: (value: T) => void;
}

interface ChoiceProps<T> extends FieldProps<T> {
  readonly choices: readonly (readonly [value: T, label: string])[];
  /** How many of the choices share a first line of their own. */
  readonly firstLine?: number;
}

/** A row of choices with its label above. */
export function Choice<T extends string | number>({
  note,
  ...segments
}: ChoiceProps<T> & { readonly note?: string }): VNode {
  return (
    <div class="field">
      <span class="eyebrow" aria-hidden="true">
        {segments.label}
      </span>
      <Segments {...segments} />
      {note && <p class="muted">{note}</p>}
    </div>
  );
}

/** A row of choices, labelled only for screen readers. */
export function Segments<T extends string | number>({
  label,
  value,
  choices,
  firstLine = 0,
  onChange,
}: ChoiceProps<T>): VNode {
  const name = useId();
  return (
    <div class="segments" role="radiogroup" aria-label={label}>
      {choices.map(([choice, text], place) => (
        <label
          key={choice}
          style={
            place < firstLine ? { flexBasis: `${100 / firstLine}%`, minWidth: 'min-content' } : undefined
          }
        >
          <input type="radio" name={name} checked={choice === value} onChange={() => onChange(choice)} />
          <span>{text}</span>
        </label>
      ))}
    </div>
  );
}

export function Select<T extends string>({ label, value, choices, onChange }: ChoiceProps<T>): VNode {
  return (
    <select
      aria-label={label}
      value={value}
      onChange={(event) => onChange(choices[event.currentTarget.selectedIndex][0])}
    >
      {choices.map(([choice, text]) => (
        <option key={choice} value={choice}>
          {text}
        </option>
      ))}
    </select>
  );
}

export function Switch({ label, value, onChange }: FieldProps<boolean>): VNode {
  return (
    <label class="inline-field">
      <span>{label}</span>
      <input type="checkbox" role="switch" checked={value} onChange={() => onChange(!value)} />
    </label>
  );
}

interface StepperProps extends FieldProps<number> {
  readonly min: number;
  readonly max: number;
  /** The names of its two buttons, such as “Fewer columns” and “More columns”. */
  readonly steps: readonly [fewer: string, more: string];
}

export function Stepper({ label, value, min, max, steps, onChange }: StepperProps): VNode {
  const id = useId();
  const typed = (input: HTMLInputElement): void => {
    const wanted = Number.isNaN(input.valueAsNumber) ? value : Math.round(input.valueAsNumber);
    input.valueAsNumber = Math.min(Math.max(wanted, min), max);
    onChange(input.valueAsNumber);
  };
  const step = (by: number, name: string, icon: VNode): VNode => (
    <button
      type="button"
      class="button"
      aria-label={name}
      disabled={value + by < min || value + by > max}
      onClick={() => onChange(value + by)}
    >
      {icon}
    </button>
  );
  return (
    <div class="inline-field">
      <label for={id}>{label}</label>
      {step(-1, steps[0], <Minus size={18} />)}
      <input
        id={id}
        type="number"
        {...{ min, max, value }}
        onChange={(event) => typed(event.currentTarget)}
      />
      {step(1, steps[1], <Plus size={18} />)}
    </div>
  );
}

interface FoldProps {
  readonly title: string;
  /** What is chosen inside, so that it can be read without unfolding. */
  readonly summary: string;
  readonly startsOpen?: boolean;
  readonly children: ComponentChildren;
}

export function Fold({ title, summary, startsOpen, children }: FoldProps): VNode {
  const open = useRef(startsOpen).current;
  return (
    <details
      class="fold"
      open={open}
      onToggle={(event) => event.currentTarget.scrollIntoView({ block: 'nearest' })}
    >
      <summary>
        <span>
          <strong>{title}</strong>
          <span class="muted">{summary}</span>
        </span>
        <ChevronDown />
      </summary>
      <div class="stack">{children}</div>
    </details>
  );
}
