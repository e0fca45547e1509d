import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** A ref for a card that is scrolled into view whenever it has news. Its column goes back to the top once it has none. */
export function useInView(news: string | null): RefObject<HTMLElement | null> {
  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (news === null) return undefined;
    const column = card.current?.closest('.cards, .views');
    card.current?.scrollIntoView({ block: 'nearest' });
    return () => column?.scrollTo(0, 0);
  }, [news]);
  return card;
}
