import type { Drawing } from '../../stage/texture-baker';
import { CELL } from './layout';

const PAD = 24;

/** A rounded outline over a block of cells. */
export function patch(columns: number, rows: number, style: { fill: string; dashes?: string }): Drawing {
  const width = columns * CELL;
  const height = rows * CELL;
  return {
    name: `patch-${columns}-${rows}-${style.fill}`,
    width: width + PAD,
    height: height + PAD,
    paint(pen) {
      pen.beginPath();
      pen.roundRect(PAD / 2, PAD / 2, width, height, 28);
      pen.fillStyle = style.fill;
      pen.fill();
      if (style.dashes === undefined) return;
      pen.setLineDash([13, 9]);
      pen.lineWidth = 4.5;
      pen.strokeStyle = style.dashes;
      pen.stroke();
    },
  };
}

/** A glowing circle. */
export function ring(colour: string, radius: number, thickness: number): Drawing {
  const size = 2 * (radius + PAD);
  return {
    name: `ring-${colour}-${radius}-${thickness}`,
    width: size,
    height: size,
    paint(pen, density) {
      pen.shadowColor = colour;
      pen.shadowBlur = 2 * thickness * density;
      pen.strokeStyle = colour;
      pen.lineWidth = thickness;
      pen.beginPath();
      pen.arc(size / 2, size / 2, radius, 0, 2 * Math.PI);
      pen.stroke();
    },
  };
}

/** The stroke that joins a winning line. */
export function strike(length: number): Drawing {
  return {
    name: `strike-${Math.round(length)}`,
    width: length + 2 * PAD,
    height: 2 * PAD,
    paint(pen, density) {
      pen.shadowColor = 'rgb(0 0 0 / 55%)';
      pen.shadowBlur = 6 * density;
      pen.strokeStyle = '#fffaf0';
      pen.lineWidth = 9;
      pen.lineCap = 'round';
      pen.stroke(new Path2D(`M${PAD} ${PAD}h${length}`));
    },
  };
}
