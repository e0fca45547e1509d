import { useSignal } from '@preact/signals';
import { FileUp, Map as MapIcon, Pencil, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Thumbnail } from '../../../logic/games/risk/land/thumbnail';
import { continentLand } from '../../../logic/games/risk/livery';
import { nameKey } from '../../../logic/games/risk/map/resolve';
import { counted } from '../../../logic/text/words';
import { IconButton } from '../../forms/icon-button';
import './library.css';

export interface MapCard {
  readonly id: string;
  readonly name: string;
  readonly size: string;
  readonly note: string;
  readonly isFaulty: boolean;
  /** It changes when the map does. */
  readonly stamp: number;
  readonly draw: () => Promise<Thumbnail | null>;
  readonly remove?: () => void;
}

interface Choices {
  readonly choose: (id: string) => void;
  readonly edit: ((id: string) => void) | null;
}

interface LibraryProps extends Choices {
  readonly cards: readonly MapCard[];
  /** What became of the last files to be added. */
  readonly summary: string;
  readonly troubles: readonly string[];
  readonly unreadable: number;
  readonly addFiles: () => void;
}

const FEW_ENOUGH_TO_SCAN = 12;

export function Library({ cards, summary, troubles, unreadable, addFiles, ...choices }: LibraryProps): VNode {
  const sought = useSignal('');
  const found = cards.filter(({ name }) => nameKey(name).includes(nameKey(sought.value.trim())));
  return (
    <>
      <div class="library-tools field">
        <button type="button" class="button primary" onClick={addFiles}>
          <FileUp size={18} /> Add files
        </button>
        {cards.length > FEW_ENOUGH_TO_SCAN || sought.value ? (
          <input
            type="text"
            aria-label="Find a map"
            placeholder="Find a map"
            onInput={(event) => (sought.value = event.currentTarget.value)}
          />
        ) : (
          <p class="muted">Conquest and Domination maps, with their pictures. You can drop them here too.</p>
        )}
      </div>
      <div role="alert" class="library-news">
        {summary && <p>{summary}</p>}
        {troubles.map((text) => (
          <p key={text} class="fault">
            {text}
          </p>
        ))}
        {unreadable > 0 && (
          <p class="fault">
            {counted(unreadable, 'map')} could not be opened: damaged, or from a newer version of Parlour.
          </p>
        )}
      </div>
      <ul class="library">
        {found.map((card) => (
          <Card key={card.id} card={card} {...choices} />
        ))}
      </ul>
      {found.length === 0 && <p class="muted">No map has that in its name.</p>}
    </>
  );
}

function Card({ card, choose, edit }: Choices & { readonly card: MapCard }): VNode {
  const { id, name, size, note, isFaulty, stamp, draw, remove } = card;
  return (
    <li>
      <button type="button" class="choice" onClick={() => choose(id)}>
        <Picture key={stamp} draw={draw} />
        <strong>{name}</strong> <span>{size}</span> <span class={isFaulty ? 'fault' : 'muted'}>{note}</span>
      </button>
      <div>
        {edit && <IconButton icon={Pencil} label={`Edit ${name}`} onClick={() => edit(id)} />}
        {remove && <IconButton icon={Trash2} label={`Delete ${name}`} onClick={remove} />}
      </div>
    </li>
  );
}

/** A thumbnail, drawn once it has been scrolled into view. */
function Picture({ draw }: Pick<MapCard, 'draw'>): VNode {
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
