import type { VNode } from 'preact';
import { worthText, type Worth } from '../../../logic/games/connect4/outlook';
import { capitalised } from '../../../logic/text/words';
import { placeOf } from '../../table/grid-mirror';
import './worths.css';

interface WorthsProps {
  readonly worths: readonly (Worth | null)[];
  /** The board's cells. */
  readonly box: Parameters<typeof placeOf>[0];
}

/** A label under each column. They cover the rack's numbers, so each has its own. */
export function Worths({ worths, box }: WorthsProps): VNode {
  const cell = box.width / worths.length;
  const place = placeOf({ ...box, y: box.y + box.height + 0.06 * cell, height: Math.max(0.46 * cell, 20) });
  return (
    <ol class="worths" aria-label="What each column leads to" style={{ ...place, '--cell': `${cell}px` }}>
      {worths.map((worth, column) => (
        <li
          key={column}
          data-word={worth?.word}
          data-proven={worth?.isProven}
          aria-label={`Column ${column + 1}: ${worth ? worthText(worth) : 'full'}`}
        >
          <i>{column + 1}</i>
          <b>{worth ? `${worth.isProven ? '' : '≈'}${capitalised(worth.word)}` : 'Full'}</b>
          {worth?.moves && <span>in {worth.moves}</span>}
        </li>
      ))}
    </ol>
  );
}
