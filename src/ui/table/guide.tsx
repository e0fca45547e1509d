import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Frame } from '../../logic/host/protocol';
import type { Message } from '../../logic/text/message';
import { t } from '../../platform/language';
import './guide.css';

/** One step of a game's guide. */
export interface Tip {
  readonly text: Message;
  /** What to outline: a selector for parts of the board's mirror or the panel, or the names of some buttons. */
  readonly about: string | readonly Message[];
  /** Whether it holds for a screen's game, if it may not. */
  readonly isFor?: (frame: Frame) => boolean;
}

export function hasHints({ allowsHints }: Frame): boolean {
  return allowsHints;
}

interface GuideProps {
  readonly tips: readonly Tip[];
  /** Whether the player has made a move, which is what the first tip asks for. */
  readonly hasMoved: boolean;
  readonly close: () => void;
}

/** A few tips beside a game that is really being played. It covers nothing, and holds nothing up. */
export function Guide({ tips, hasMoved, close }: GuideProps): VNode {
  const step = useSignal(0);
  const hadMoved = useSignal(hasMoved).peek();
  const place = Math.min(Math.max(step.value, Number(hasMoved && !hadMoved)), tips.length - 1);
  const { text, about } = tips[place];
  const isLast = place === tips.length - 1;
  useLayoutEffect(() => outline(about), [about]);
  return (
    <aside class="card guide" aria-label={t('Guide')}>
      <p aria-live="polite">
        <b>
          {place + 1}/{tips.length}
        </b>{' '}
        {t(text)}
      </p>
      {!isLast && (
        <button type="button" class="button" aria-label={t('Skip the guide')} onClick={close}>
          {t('Skip')}
        </button>
      )}
      <button
        type="button"
        class="button primary"
        onClick={() => (isLast ? close() : (step.value = place + 1))}
      >
        {isLast ? t('Got it') : t('Next')}
      </button>
    </aside>
  );
}

/** Keeps something outlined as the page changes, until the returned function is called. */
function outline(about: Tip['about']): () => void {
  const clear = (): void =>
    document.querySelectorAll('[data-guided]').forEach((element) => element.removeAttribute('data-guided'));
  const mark = (): void => {
    clear();
    for (const element of document.querySelectorAll(typeof about === 'string' ? about : 'main button')) {
      const name = element.getAttribute('aria-label') ?? element.textContent.trim();
      if (typeof about === 'string' || about.some((label) => name === t(label)))
        element.setAttribute('data-guided', '');
    }
  };
  const watcher = new MutationObserver(mark);
  watcher.observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ['aria-label', 'aria-description'],
  });
  mark();
  if (typeof about !== 'string')
    document.querySelector('[data-guided]')?.scrollIntoView({ block: 'nearest' });
  return () => {
    watcher.disconnect();
    clear();
  };
}
