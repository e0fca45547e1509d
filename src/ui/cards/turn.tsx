import type { ComponentChildren, VNode } from 'preact';
import './cards.css';

/** Why a move was refused. Each refusal is a new object, so that the same words shake again. */
export interface Rebuff {
  readonly text: string;
}

interface TurnLineProps {
  readonly icon: ComponentChildren;
  readonly headline: string;
  readonly detail: string;
  readonly rebuff: Rebuff | null;
}

/** Who does what now. */
export function TurnLine({ icon, headline, detail, rebuff }: TurnLineProps): VNode {
  return (
    <div class="turn">
      {icon}
      <div role="status">
        <h2>{headline}</h2>{' '}
        <p key={rebuff} class={rebuff ? 'fault shake' : 'muted'}>
          {rebuff?.text ?? detail}
        </p>
      </div>
    </div>
  );
}

export function TurnCard({
  children,
  ...line
}: TurnLineProps & { readonly children: ComponentChildren }): VNode {
  return (
    <section class="card turn-card stack">
      <TurnLine {...line} />
      {children}
    </section>
  );
}
