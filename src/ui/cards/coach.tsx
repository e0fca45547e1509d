import type { ComponentChildren, VNode } from 'preact';
import { useInView } from '../in-view';
import './cards.css';

interface CoachCardProps {
  /** What the player asked for. It is scrolled into view. */
  readonly advice: string | null;
  /** What the coach has noticed unasked. */
  readonly remark?: string | null;
  /** Fills the card when there is nothing to say. A small screen hides the card instead. */
  readonly invitation?: string;
  /** A button that acts on the advice. */
  readonly children?: ComponentChildren;
}

export function CoachCard({ advice, remark = null, invitation, children }: CoachCardProps): VNode | null {
  const [card, text] = [useInView(advice), advice ?? remark];
  if (text === null && invitation === undefined) return null;
  return (
    <section ref={card} class={text === null ? 'card coach-card idle' : 'card coach-card'} aria-label="Coach">
      <h2 class="eyebrow">Coach</h2>
      <p>{text ?? invitation}</p>
      {children}
    </section>
  );
}
