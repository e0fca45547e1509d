import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { RiskControls } from './controls';

/** The coach's suggestion, with a button that plays it. */
export function HintCard({ controls }: { readonly controls: RiskControls }): VNode | null {
  const hint = controls.hinted.value;
  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => card.current?.scrollIntoView({ block: 'nearest' }), [hint]);
  if (hint === null) return null;
  return (
    <section ref={card} class="card stack hint-card" aria-label="Coach">
      <h2 class="eyebrow">Coach</h2>
      <p>{hint.text}</p>
      <button type="button" class="button primary" onClick={() => controls.play(hint.move)}>
        Do that
      </button>
    </section>
  );
}
