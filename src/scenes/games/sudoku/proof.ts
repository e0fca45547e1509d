import Phaser from 'phaser';
import type { Lesson } from '../../../logic/games/sudoku/coach';
import { bit, type Candidate } from '../../../logic/games/sudoku/grid';
import type { Link } from '../../../logic/games/sudoku/techniques/step';
import type { View } from '../../../logic/games/sudoku/types';
import { INKS } from './art';
import type { Board } from './board';
import { centreOf, noteAt } from './layout';

const REASON = 0xc9def3;
const ANSWER = 0x9fdcae;
const STRUCK = 0xb3261a;
const LINK = 0x6a3fb0;

/** Draws the coach's reasoning: what it rests on in blue, what it rules out crossed through, and its answer in green. */
export function drawProof(
  board: Board,
  view: View,
  { marks, links = [], strikes, place, options }: NonNullable<Lesson['proof']>,
): void {
  const { layout, crosses } = board;
  const has = (some: readonly Candidate[], { cell, digit }: Candidate): boolean =>
    some.some((other) => other.cell === cell && other.digit === digit);
  // A single is seen from the digits on the board, and a grid full of candidates would only hide it.
  const isSingle = place !== undefined && marks.every(({ cell }) => view.digits[cell] !== 0);
  const notes = isSingle
    ? view.notes.map((set, cell) =>
        cell === place.cell ? bit(place.digit) : strikes.some((some) => some.cell === cell) ? 0 : set,
      )
    : options;
  board.wash(
    marks.map(({ cell }) => cell),
    REASON,
  );
  if (place) board.wash([place.cell], ANSWER);
  board.annotate(notes, (note) =>
    place && has([place], note)
      ? INKS.revealed
      : has(strikes, note)
        ? INKS.struck
        : has(marks, note)
          ? INKS.entered
          : null,
  );
  for (const link of links) drawLink(board, link);

  const size = (isSingle ? 0.16 : 0.15) * layout.unit;
  crosses.lineStyle(Math.max(layout.unit / (isSingle ? 20 : 56), 1), STRUCK);
  for (const strike of strikes) {
    const { x, y } = isSingle ? centreOf(layout, strike.cell) : noteAt(layout, strike);
    crosses.lineBetween(x - size, y + size, x + size, y - size);
    if (isSingle) crosses.lineBetween(x - size, y - size, x + size, y + size);
  }
}

/** A strong link is an arrow, and a weak one is dashed. It bows, so that two along one row stay apart. */
function drawLink({ lines, layout }: Board, { ends, isStrong }: Link): void {
  const [start, end] = ends.map((note) => new Phaser.Math.Vector2(noteAt(layout, note)));
  const bow = end
    .clone()
    .subtract(start)
    .normalizeLeftHand()
    .limit(3 * layout.unit)
    .scale(0.14);
  const curve = new Phaser.Curves.QuadraticBezier(start, start.clone().lerp(end, 0.5).add(bow), end);
  const points = curve.getPoints(Math.max(Math.round(curve.getLength() / 5), 2));
  lines.lineStyle(Math.max(layout.unit / 24, 1.8), LINK, 0.85);
  if (isStrong) {
    const tip = curve.getPoint(0.62);
    const along = curve.getTangent(0.62).scale(0.16 * layout.unit);
    const wings = [0.5, -0.5].map((side) => tip.clone().subtract(along.clone().rotate(side)));
    lines
      .strokePoints(points)
      .fillStyle(LINK)
      .fillPoints([tip, ...wings], true);
  } else
    for (let dash = 1; dash < points.length; dash += 2) lines.strokePoints(points.slice(dash - 1, dash + 1));
}
