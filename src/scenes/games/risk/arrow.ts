import Phaser from 'phaser';
import type { Point } from '../../../logic/games/risk/land/types';

/** The gentle curve along which armies go between two points of the stage. */
export function curveBetween(start: Point, end: Point): Phaser.Curves.QuadraticBezier {
  const [a, b] = [start, end].map(({ x, y }) => new Phaser.Math.Vector2(x, y));
  const bow = b
    .clone()
    .subtract(a)
    .normalizeLeftHand()
    .scale(b.x > a.x ? 0.2 : -0.2);
  return new Phaser.Curves.QuadraticBezier(a, a.clone().lerp(b, 0.5).add(bow), b);
}

/** Draws an arrow along a curve, stopping short of the badge at each end. */
export function drawArrow(
  graphics: Phaser.GameObjects.Graphics,
  curve: Phaser.Curves.QuadraticBezier,
  clearance: number,
): void {
  const length = curve.getLength();
  const head = Math.min(13, length / 4);
  const along = (distance: number): Phaser.Math.Vector2 =>
    curve.getPointAt(Phaser.Math.Clamp(distance / length, 0, 1));
  const start = Math.min(clearance, length / 4);
  const end = length - Math.min(clearance + 2, length / 3);
  const shaft = Array.from({ length: 13 }, (_, step) =>
    along(start + ((end - head + 1 - start) * step) / 12),
  );
  const neck = along(end - head);
  const tip = along(end);
  const wing = tip.clone().subtract(neck).normalizeLeftHand().scale(0.7);
  const corners = [tip, neck.clone().add(wing), neck.clone().subtract(wing)];
  graphics
    .lineStyle(8, 0x12242c)
    .strokePoints(shaft)
    .lineStyle(3, 0x12242c)
    .strokePoints(corners, true, true);
  graphics.lineStyle(5, 0xffffff).strokePoints(shaft).fillStyle(0xffffff).fillPoints(corners, true);
}
