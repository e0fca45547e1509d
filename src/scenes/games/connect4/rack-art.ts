import type { Shape } from '../../../logic/games/connect4/types';
import { SANS } from '../../stage/palette';
import type { Drawing } from '../../stage/texture-baker';
import { CELL, FOOT, RIM } from './layout';

const HOLE = 42;
const CORNER = 28;
// The same on every side, so that the drawing's centre is the centre of the cells.
const BLEED = FOOT + 24;

/** The inside of the rack, seen through empty holes, and the shadow that it casts on the table. */
export function rackBack(shape: Shape): Drawing {
  return rackSized('back', shape, (pen, density) => {
    pen.save();
    pen.shadowColor = 'rgb(0 0 0 / 50%)';
    pen.shadowBlur = 12 * density;
    pen.shadowOffsetY = 5 * density;
    pen.fillStyle = '#0b1c1a';
    pen.fill(outline(shape, 1));
    pen.restore();
    for (let row = 0; row < shape.height; row++) {
      pen.fillStyle = downwards(pen, row * CELL + 8, (row + 1) * CELL - 8, '#061110', '#183a34');
      pen.fillRect(0, row * CELL, shape.width * CELL, CELL);
    }
  });
}

/** The blue plate with its holes, behind which counters fall. */
export function rackFace(shape: Shape, numbered: boolean): Drawing {
  const bottom = shape.height * CELL + FOOT;
  const holes = Array.from({ length: shape.width * shape.height }, (_, index) => ({
    x: ((index % shape.width) + 0.5) * CELL,
    y: (Math.floor(index / shape.width) + 0.5) * CELL,
  }));
  return rackSized('face', shape, (pen) => {
    const plate = outline(shape, 0);
    for (const { x, y } of holes) plate.addPath(circle(x, y, HOLE));
    pen.fillStyle = downwards(pen, -RIM, bottom, '#377dd6', '#1b4a99');
    pen.fill(plate, 'evenodd');

    pen.lineWidth = 3;
    pen.strokeStyle = downwards(pen, -RIM, bottom, 'rgb(190 220 255 / 55%)', 'rgb(120 165 230 / 35%)');
    pen.stroke(outline(shape, 1.5));
    for (const { x, y } of holes) {
      pen.strokeStyle = downwards(pen, y - HOLE, y + HOLE, 'rgb(6 24 66 / 75%)', 'rgb(165 205 255 / 60%)');
      pen.stroke(circle(x, y, HOLE + 0.8));
    }
    if (numbered) numberColumns(pen, shape);
  });
}

function numberColumns(pen: CanvasRenderingContext2D, { width, height }: Shape): void {
  pen.font = `800 ${width > 9 ? 31 : 25}px ${SANS}`;
  pen.textAlign = 'center';
  pen.fillStyle = 'rgb(214 231 255 / 85%)';
  for (let column = 0; column < width; column++) {
    pen.fillText(String(column + 1), (column + 0.5) * CELL, height * CELL + 26);
  }
}

function rackSized(name: string, { width, height }: Shape, paint: Drawing['paint']): Drawing {
  return {
    name,
    width: width * CELL + 2 * BLEED,
    height: height * CELL + 2 * BLEED,
    paint(pen, density) {
      pen.translate(BLEED, BLEED);
      paint(pen, density);
    },
  };
}

function outline({ width, height }: Shape, inset: number): Path2D {
  const path = new Path2D();
  const across = width * CELL + 2 * RIM;
  const down = height * CELL + RIM + FOOT;
  path.roundRect(inset - RIM, inset - RIM, across - 2 * inset, down - 2 * inset, CORNER - inset);
  return path;
}

function circle(x: number, y: number, radius: number): Path2D {
  const path = new Path2D();
  path.arc(x, y, radius, 0, 2 * Math.PI);
  return path;
}

function downwards(
  pen: CanvasRenderingContext2D,
  top: number,
  bottom: number,
  from: string,
  to: string,
): CanvasGradient {
  const gradient = pen.createLinearGradient(0, top, 0, bottom);
  gradient.addColorStop(0, from);
  gradient.addColorStop(1, to);
  return gradient;
}
