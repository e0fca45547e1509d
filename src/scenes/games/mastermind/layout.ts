import type { View } from '../../../logic/games/mastermind/types';
import type { Box, Point } from '../../stage/box';

/** Where everything lies, in CSS pixels. */
export interface Layout {
  /** The height of a row, and the width of a hole. */
  readonly unit: number;
  readonly pegs: number;
  readonly frame: Box;
  /** The secret's holes; null in a picture. */
  readonly shield: Box | null;
  /** Each row's holes and then its answer, which is as wide as a hole. */
  readonly rows: readonly Box[];
  /** The place of each colour's supply. */
  readonly tray: readonly Box[];
}

/** Something that can be pressed. */
export type Target =
  | { readonly on: 'tray'; readonly colour: number }
  | { readonly on: 'row'; readonly row: number; readonly hole: number }
  | { readonly on: 'shield'; readonly hole: number };

/** How much of a unit a row's number takes. */
export const NUMBER_ROOM = 0.62;

const RIM = 0.16;
const LARGEST_UNIT = 74;
const FINGER = 44;
const GAP = 6;

/** The rows go in two or three columns where one would make them too small. With no tray, there is only the board. */
export function layOut(
  room: Box,
  { pegs, tries, colours }: Pick<View, 'pegs' | 'tries' | 'colours'>,
  hasTray: boolean,
): Layout {
  const across = (room.width - GAP) / colours >= FINGER ? colours : Math.ceil(colours / 2);
  const slot = Math.min((room.width - GAP) / across, Math.max(FINGER + 2, room.height / 12), 68);
  const trayHeight = hasTray ? slot * Math.ceil(colours / across) + GAP : 0;
  const span = NUMBER_ROOM + pegs + 1 + RIM;
  const unitFor = (columns: number): number =>
    Math.min(
      (room.width - 2 * GAP) / (columns * span + RIM),
      (room.height - trayHeight - GAP) / (Math.ceil(tries / columns) + 1 + 3 * RIM),
      LARGEST_UNIT,
    );
  const columns =
    unitFor(1) >= 38
      ? 1
      : [1, 2, 3].reduce((best, more) => (unitFor(more) > 1.15 * unitFor(best) ? more : best));
  const unit = Math.max(Math.floor(unitFor(columns)), 4);
  const down = Math.ceil(tries / columns);
  const width = (columns * span + RIM) * unit;
  const height = (down + 1 + 3 * RIM) * unit;
  const frame = {
    x: room.x + (room.width - width) / 2,
    y: room.y + (room.height - height - trayHeight) / 2,
    width,
    height,
  };
  const rows = Array.from({ length: tries }, (_, row) => ({
    x: frame.x + (RIM + Math.floor(row / down) * span + NUMBER_ROOM) * unit,
    y: frame.y + (1 + 2 * RIM + (row % down)) * unit,
    width: (pegs + 1) * unit,
    height: unit,
  }));
  const shieldX = columns === 1 ? rows[0].x : frame.x + (width - pegs * unit) / 2;
  const tray = Array.from({ length: hasTray ? colours : 0 }, (_, colour) => ({
    x: room.x + (room.width - across * slot) / 2 + (colour % across) * slot,
    y: frame.y + height + GAP + Math.floor(colour / across) * slot,
    width: slot,
    height: slot,
  }));
  return {
    unit,
    pegs,
    frame,
    shield: { x: shieldX, y: frame.y + RIM * unit, width: pegs * unit, height: unit },
    rows,
    tray,
  };
}

/** A few rows alone, for the menu. */
export function layOutPicture(room: Box, pegs: number, count: number): Layout {
  const unit = Math.floor(Math.min(room.height / (count + 1), room.width / (pegs + 3)));
  const width = (NUMBER_ROOM + pegs + 1 + 2 * RIM) * unit;
  const height = (count + 2 * RIM) * unit;
  const frame = {
    x: room.x + (room.width - width) / 2,
    y: room.y + (room.height - height) / 2,
    width,
    height,
  };
  const rows = Array.from({ length: count }, (_, row) => ({
    x: frame.x + (RIM + NUMBER_ROOM) * unit,
    y: frame.y + (RIM + row) * unit,
    width: (pegs + 1) * unit,
    height: unit,
  }));
  return { unit, pegs, frame, shield: null, rows, tray: [] };
}

/** The middle of a hole in a row, or of the shield; one past the last hole is a row's answer. */
export function holeIn({ x, y, height }: Box, hole = 0): Point {
  return { x: x + (hole + 0.5) * height, y: y + height / 2 };
}

/** Where one of a row's small answer pegs goes. */
export function keyIn({ pegs, unit }: Layout, row: Box, key: number): Point {
  const { x, y } = holeIn(row, pegs);
  const across = Math.ceil(pegs / 2);
  const step = (across > 2 ? 0.3 : 0.38) * unit;
  return {
    x: x + ((key % across) - (across - 1) / 2) * step,
    y: y + (Math.floor(key / across) - 0.5) * step,
  };
}

export function targetAt({ tray, rows, shield, unit }: Layout, { x, y }: Point): Target | null {
  const holds = (box: Box): boolean =>
    x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height;
  const colour = tray.findIndex(holds);
  const row = rows.findIndex(holds);
  if (colour >= 0) return { on: 'tray', colour };
  if (row >= 0) return { on: 'row', row, hole: Math.floor((x - rows[row].x) / unit) };
  return shield && holds(shield) ? { on: 'shield', hole: Math.floor((x - shield.x) / unit) } : null;
}
