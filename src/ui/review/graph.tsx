import type { VNode } from 'preact';
import { t } from '../../platform/language';
import type { Stepping } from './step-buttons';
import './review.css';

interface GraphProps extends Omit<Stepping, 'last'> {
  /** The first side's share, from 0 to 100, in each position; null where it is not known yet. */
  readonly shares: readonly (number | null)[];
  /** The two sides. The first fills the graph from below. */
  readonly sides: readonly { readonly name: string; readonly colour: string }[];
  /** The positions to put a dot on, with its colour. */
  readonly dots: ReadonlyMap<number, string>;
}

/** Who stood better through a game. Touching it goes to that move. */
export function Graph({ shares, sides: [first, second], dots, at, goTo }: GraphProps): VNode {
  const last = Math.max(shares.length - 1, 1);
  const xOf = (position: number): number => (100 * position) / last;
  const known = shares.flatMap((share, position) =>
    share === null ? [] : { x: xOf(position), y: 100 - share },
  );
  const left = known.at(0)?.x ?? 0;
  const right = known.at(-1)?.x ?? 0;
  const outline = known.map(({ x, y }) => `${x},${y}`).join(' ');
  const follow = (event: PointerEvent, area: Element): void => {
    const { x, width } = area.getBoundingClientRect();
    if (event.buttons > 0)
      goTo(Math.min(Math.max(Math.round((last * (event.clientX - x)) / width), 0), shares.length - 1));
  };
  return (
    <svg
      class="graph"
      role="img"
      aria-label={t(
        'Who stood better after each move: {first} fills it from below, and {second} from above',
        { first: first.name, second: second.name },
      )}
      onPointerDown={(event) => follow(event, event.currentTarget)}
      onPointerMove={(event) => follow(event, event.currentTarget)}
    >
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        <polygon points={`${left},0 ${outline} ${right},0`} fill={second.colour} />
        <polygon points={`${left},100 ${outline} ${right},100`} fill={first.colour} />
      </svg>
      <line class="even" x2="100%" y1="50%" y2="50%" />
      <line class="here" x1={`${xOf(at)}%`} x2={`${xOf(at)}%`} y2="100%" />
      {[second, first].map(({ name }, place) => (
        <text key={name} x={5} y={`${100 * place}%`} dy={place ? -5 : 13}>
          {name}
        </text>
      ))}
      {[...dots].map(([position, colour]) => (
        <circle
          key={position}
          cx={`${xOf(position)}%`}
          cy={`${100 - (shares[position] ?? 50)}%`}
          r={4.5}
          fill={colour}
        />
      ))}
    </svg>
  );
}
