import type { Diagram } from '../../../../logic/games/risk/editor/diagram';
import { middleOf, type Size } from '../../../../logic/games/risk/land/types';
import { PanZoom, type Framing } from '../pan-zoom';

// On a narrow stage the map's title reaches across the paper, which is kept below it.
const INSET = { usual: 20, narrow: 30 };
const NARROW = 520;
const FINGERS_GAP = 48;

/** The pan and zoom of a diagram on a stage. */
export function lensOn({ paper }: Diagram, size: Size): PanZoom {
  return new PanZoom(paper, paper.spacing, size, size.width < NARROW ? INSET.narrow : INSET.usual);
}

/** The whole paper, unless that is too small for a finger and a closer view still shows every territory. */
export function openingOf({ paper, markers }: Diagram, lens: PanZoom): Framing {
  const { whole, size } = lens;
  const scale = FINGERS_GAP / paper.spacing;
  if (whole.scale >= scale) return whole;
  const middle = markers.length > 0 ? middleOf(markers) : { x: paper.width / 2, y: paper.height / 2 };
  const showsAll = markers.every(
    ({ x, y }) =>
      2 * Math.abs(x - middle.x) * scale < size.width - FINGERS_GAP &&
      2 * Math.abs(y - middle.y) * scale < size.height - FINGERS_GAP,
  );
  return showsAll ? lens.centredOn(middle, scale) : whole;
}
