import { piecesOn, sameCell } from '../../../logic/games/connect4/board';
import { blastArea, bombsOn } from '../../../logic/games/connect4/bombs';
import { linesOn } from '../../../logic/games/connect4/lines';
import type { Cell, State, WinningLine } from '../../../logic/games/connect4/types';
import { CELL } from './layout';
import { patch, ring, strike } from './mark-art';
import type { Rack, Sprite } from './rack';

/** How faint the counters outside a winning line are. */
export const DIMMED = 0.4;

const LAST_DROP = 'last-drop';
const BLAST_STYLE = { fill: 'rgb(255 170 90 / 20%)', dashes: '#ffb85c' };

/** Draws what a position shows besides its pieces: blast areas, the last drop and winning lines. */
export function markPosition(rack: Rack, state: State): void {
  const lines = linesOn(state);
  if (state.outcome === null) {
    for (const bomb of bombsOn(state)) rack.decals.add(blastMark(rack, bomb));
    if (state.lastDrop)
      rack.show(rack.decals, ring('#ffffffb0', 44, 3), rack.centre(state.lastDrop)).setName(LAST_DROP);
  }
  for (const line of lines) markLine(rack, line);
  if (lines.length === 0) return;
  for (const cell of piecesOn(state)) if (!inLine(lines, cell)) rack.at(cell)?.setAlpha(DIMMED);
}

/** Removes one bomb's blast area and the last drop's ring, leaving any other bomb's area on show. */
export function unmarkBlast(rack: Rack, bomb: Cell): void {
  for (const name of [markName(bomb), LAST_DROP]) rack.decals.getByName(name)?.destroy();
}

/** The outline of what a bomb in this cell would clear. */
export function blastMark(rack: Rack, bomb: Cell): Sprite {
  const { from, to } = blastArea(rack.shape, bomb);
  const { x, y } = rack.centre({ column: (from.column + to.column) / 2, row: (from.row + to.row) / 2 });
  const area = patch(to.column - from.column + 1, to.row - from.row + 1, BLAST_STYLE);
  return rack.baker.sprite(area, x, y).setName(markName(bomb));
}

/** Rings each counter of a line, and strikes through them. */
export function markLine(rack: Rack, { cells }: WinningLine): { rings: Sprite[]; stroke: Sprite } {
  const rings = cells.map((cell) => rack.show(rack.decals, ring('#fff3c9', 44, 6), rack.centre(cell)));
  const first = rings[0];
  const last = rings[rings.length - 1];
  const across = last.x - first.x;
  const down = last.y - first.y;
  const middle = { x: first.x + across / 2, y: first.y + down / 2 };
  const stroke = rack.show(rack.decals, strike(Math.hypot(across, down) + CELL / 3), middle);
  return { rings, stroke: stroke.setRotation(Math.atan2(down, across)) };
}

export function inLine(lines: readonly WinningLine[], cell: Cell): boolean {
  return lines.some(({ cells }) => cells.some((member) => sameCell(member, cell)));
}

function markName({ column, row }: Cell): string {
  return `blast ${column},${row}`;
}
