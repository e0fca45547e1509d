import { useSignal } from '@preact/signals';
import { Map as MapIcon } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { continentLand } from '../../../logic/games/risk/colours';
import type { Thumbnail } from '../../../logic/games/risk/land/thumbnail';
import './thumbnail.css';

/** A thumbnail, drawn once it has been scrolled into view. */
export function MapThumbnail({ draw }: { readonly draw: () => Promise<Thumbnail | null> }): VNode {
  const frame = useRef<HTMLSpanElement>(null);
  const thumbnail = useSignal<Thumbnail | null>(null);
  const { current: drawOnce } = useRef(draw);
  useEffect(() => {
    const watcher = new IntersectionObserver((entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      watcher.disconnect();
      // The card keeps its placeholder if the drawing fails.
      drawOnce().then(
        (drawn) => (thumbnail.value = drawn),
        () => undefined,
      );
    });
    if (frame.current) watcher.observe(frame.current);
    return () => watcher.disconnect();
  }, [drawOnce, thumbnail]);

  const drawn = thumbnail.value;
  return (
    <span ref={frame} class="thumbnail" aria-hidden="true">
      {drawn ? (
        <svg class="land" viewBox={`0 0 ${drawn.width} ${drawn.height}`}>
          {drawn.paths.map((path, colour, all) => (
            <path key={colour} d={path} fill={continentLand(colour < all.length - 1 ? colour : -1)} />
          ))}
        </svg>
      ) : (
        <MapIcon size={32} />
      )}
    </span>
  );
}
