import type { ComponentChildren, VNode } from 'preact';
import type { Message } from '../../logic/text/message';
import { t } from '../../platform/language';
import { useInView } from '../table/in-view';
import './cards.css';

interface CoachCardProps {
  /** What the player asked for. It is scrolled into view. */
  readonly advice: Message | null;
  /** What the coach has noticed unasked. */
  readonly remark?: Message | null;
  /** Fills the card when there is nothing to say. A small screen hides the card instead. */
  readonly invitation?: Message;
  /** A button that acts on the advice. */
  readonly children?: ComponentChildren;
}

export function CoachCard({ advice, remark = null, invitation, children }: CoachCardProps): VNode | null {
  const card = useInView(advice && t(advice));
  const text = advice ?? remark;
  const shown = text ?? invitation;
  if (shown === undefined) return null;
  return (
    <section
      ref={card}
      class={text === null ? 'card coach-card idle' : 'card coach-card'}
      aria-label={t('Coach')}
    >
      <h2 class="eyebrow">{t('Coach')}</h2>
      <p>{t(shown)}</p>
      {children}
    </section>
  );
}
