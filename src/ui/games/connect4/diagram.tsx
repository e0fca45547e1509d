import type { VNode } from 'preact';
import { ART } from './art';

const CELL = 20;
const RIM = 4;

interface DiagramProps {
  readonly label: string;
  /** Rows from the top: `r` and `y` are counters, capitals are ringed, and a digit is a bomb's fuse. */
  readonly rows: readonly string[];
  /** Cells to outline: column and row of the top left one, then width and height. */
  readonly area?: readonly [number, number, number, number];
}

export function Diagram({ label, rows, area }: DiagramProps): VNode {
  const width = rows[0].length * CELL + 2 * RIM;
  const height = rows.length * CELL + 2 * RIM;
  const [x, y, across, down] = area?.map((cells) => cells * CELL) ?? [];
  return (
    <svg role="img" aria-label={label} viewBox={`${-RIM} ${-RIM} ${width} ${height}`}>
      <rect x={-RIM} y={-RIM} width={width} height={height} rx={8} fill="#2a5db8" />
      {rows.flatMap((row, top) =>
        row.split('').map((mark, left) => (
          <g key={`${left},${top}`} transform={`translate(${(left + 0.5) * CELL} ${(top + 0.5) * CELL})`}>
            <circle r={8} fill="#12263f" />
            {mark !== '.' && <Piece mark={mark} />}
          </g>
        )),
      )}
      {area && (
        <rect
          {...{ x, y }}
          width={across}
          height={down}
          rx={5}
          fill="#ffaa5a33"
          stroke="#ffd28c"
          stroke-dasharray="3 2"
        />
      )}
    </svg>
  );
}

function Piece({ mark }: { readonly mark: string }): VNode {
  if (/\d/.test(mark)) {
    return (
      <>
        <image href={ART.bomb} x={-11} y={-11} width={22} height={22} />
        <text y={4} fill="#fff" font-size={10} font-weight={800} text-anchor="middle">
          {mark}
        </text>
      </>
    );
  }
  return (
    <>
      <image href={mark.toLowerCase() === 'r' ? ART.red : ART.yellow} x={-9} y={-9} width={18} height={18} />
      {mark !== mark.toLowerCase() && <circle r={8.6} fill="none" stroke="#fff3c9" stroke-width={1.6} />}
    </>
  );
}
