import { PALETTE, SANS } from '../../stage/palette';
import type { Drawing } from '../../stage/texture-baker';
import type { Layout } from './layout';

/** How a digit is written. Each kind differs by more than its colour. */
export type DigitStyle = 'given' | 'entered' | 'revealed' | 'wrong';

export const INKS = {
  given: PALETTE.ink,
  entered: '#17589c',
  revealed: '#1c6247',
  wrong: '#b3261a',
  struck: '#ffc9c0',
  note: '#57503f',
} as const;

const SHEET = '#fffcf3';
const SHADOW = 26;

export function paper({ unit, rim }: Layout, isNumbered: boolean): Drawing {
  const side = 9 * unit + 2 * rim;
  return {
    name: 'paper',
    width: side + 2 * SHADOW,
    height: side + 2 * SHADOW,
    paint(pen, density) {
      pen.translate(SHADOW, SHADOW);
      Object.assign(pen, {
        shadowColor: 'rgb(0 0 0 / 40%)',
        shadowBlur: 14 * density,
        shadowOffsetY: 5 * density,
        fillStyle: PALETTE.paper,
      });
      pen.beginPath();
      pen.roundRect(0, 0, side, side, 0.7 * rim);
      pen.fill();
      Object.assign(pen, { shadowColor: 'transparent', fillStyle: SHEET }).fillRect(
        rim,
        rim,
        9 * unit,
        9 * unit,
      );
      Object.assign(pen, {
        fillStyle: '#786d5a',
        font: `700 ${0.58 * rim + 1}px ${SANS}`,
        textAlign: 'center',
        textBaseline: 'middle',
      });
      if (!isNumbered) return;
      for (let line = 0; line < 9; line++) {
        pen.fillText(String(line + 1), rim + (line + 0.5) * unit, 0.5 * rim);
        pen.fillText(String(line + 1), 0.45 * rim, rim + (line + 0.5) * unit);
      }
    },
  };
}

/** The ruled lines, which lie over the highlights. */
export function ruling({ unit }: Layout): Drawing {
  const side = 9 * unit;
  const edge = 4;
  return {
    name: 'ruling',
    width: side + 2 * edge,
    height: side + 2 * edge,
    paint(pen, density) {
      pen.translate(edge, edge);
      for (const [every, colour, weight] of [
        [1, '#c4b99f', 1],
        [3, PALETTE.ink, Math.max(unit / 26, 1.6)],
      ] as const) {
        const width = Math.round(weight * density) / density;
        const inset = Math.floor((width * density) / 2) / density;
        pen.fillStyle = colour;
        for (let line = 0; line <= 9; line += every) {
          pen.fillRect(line * unit - inset, -inset, width, side + width);
          pen.fillRect(-inset, line * unit - inset, side + width, width);
        }
      }
    },
  };
}

export function figure(digit: number, style: DigitStyle, unit: number): Drawing {
  return {
    name: `${style}-${digit}`,
    width: unit,
    height: unit,
    paint(pen) {
      write(pen, digit, unit, `${style === 'given' ? 800 : 600} ${0.62 * unit}px`, INKS[style]);
      pen.scale(unit, unit);
      if (style === 'revealed') pen.fillRect(0.3, 0.82, 0.4, 0.045);
      if (style !== 'wrong') return;
      pen.fill(new Path2D('M.52 0H1V.48z'));
      Object.assign(pen, { strokeStyle: '#fff', lineWidth: 0.04 }).stroke(
        new Path2D('M.76 .1l.13 .13m0-.13l-.13 .13'),
      );
    },
  };
}

/** A note, plain or on a disc of some colour. */
export function noteFigure(digit: number, unit: number, disc: string | null): Drawing {
  const side = 0.34 * unit;
  return {
    name: `note-${digit}-${disc}`,
    width: side,
    height: side,
    paint(pen) {
      pen.arc(side / 2, side / 2, 0.155 * unit, 0, 2 * Math.PI);
      if (disc) Object.assign(pen, { fillStyle: disc }).fill();
      write(
        pen,
        digit,
        side,
        `${disc ? 800 : 700} ${0.27 * unit}px`,
        disc === INKS.struck ? '#7d150c' : disc ? '#fff' : INKS.note,
      );
    },
  };
}

function write(
  pen: CanvasRenderingContext2D,
  digit: number,
  side: number,
  font: string,
  fillStyle: string,
): void {
  Object.assign(pen, { font: `${font} ${SANS}`, textAlign: 'center', fillStyle });
  pen.fillText(String(digit), side / 2, (side + pen.measureText('1').actualBoundingBoxAscent) / 2);
}
