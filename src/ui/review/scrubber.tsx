import type { VNode } from 'preact';
import type { Stepping } from './step-buttons';

/** A slider along a game too long to step through. `label` names what it counts. */
export function Scrubber({ label, at, last, goTo }: Stepping & { readonly label: string }): VNode {
  return (
    <div class="field">
      <input
        type="range"
        aria-label={label}
        max={last}
        value={at}
        onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}
