import type { Color, Square } from 'chessops/types';
import type { Box, Point } from '../../stage/box';

/** Where the squares lie, in CSS pixels. */
export interface Layout {
  readonly cells: Box;
  /** The side of one square. It is a whole number of device pixels, so that every edge is sharp. */
  readonly unit: number;
  readonly rim: number;
  readonly files: number;
  readonly ranks: number;
  /** The side that plays up the board. */
  readonly bottom: Color;
}

const LARGEST_UNIT = 120;

/** A picture may show only the corner of the board, so many files by so many ranks. */
export function layOut(
  room: Box,
  ratio: number,
  bottom: Color,
  { files, ranks } = { files: 8, ranks: 8 },
): Layout {
  const side = Math.min(room.width, room.height);
  const rim = Math.round(Math.min(Math.max(side / 60, 5), 14));
  const border = 2 * (rim + (files < 8 ? 14 : Math.min(Math.max((side - 400) / 20, 1), 12)));
  const snap = (length: number): number => Math.floor(length * ratio) / ratio;
  const fitting = Math.min((room.width - border) / files, (room.height - border) / ranks);
  // An even number of device pixels, or every piece would stand between two and be blurred.
  const unit = 2 * snap(Math.min(Math.max(fitting, 2), LARGEST_UNIT) / 2);
  const width = files * unit;
  const height = ranks * unit;
  const [x, y] = [room.x + (room.width - width) / 2, room.y + (room.height - height) / 2].map(snap);
  return { cells: { x, y, width, height }, unit, rim, files, ranks, bottom };
}

export function centreOf({ cells, unit, ranks, bottom }: Layout, square: Square): Point {
  const seen = bottom === 'white' ? square : 63 - square;
  return { x: cells.x + ((seen % 8) + 0.5) * unit, y: cells.y + (ranks - (seen >> 3) - 0.5) * unit };
}

export function squareAt({ cells, unit, bottom }: Layout, { x, y }: Point): Square | null {
  const across = Math.floor((x - cells.x) / unit);
  const down = Math.floor((y - cells.y) / unit);
  if (Math.min(across, down) < 0 || Math.max(across, down) > 7) return null;
  const seen = 8 * (7 - down) + across;
  return bottom === 'white' ? seen : 63 - seen;
}
