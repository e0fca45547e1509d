import type { Board as Placement } from 'chessops/board';
import type { Color, Piece, Square } from 'chessops/types';
import type Phaser from 'phaser';
import { TextureBaker, type Drawing } from '../../stage/texture-baker';
import { boardArt, type PieceArt } from './art';
import { centreOf, type Layout } from './layout';

type Container = Phaser.GameObjects.Container;

/** The board's layers, and the pieces that stand on it. */
export class Board {
  readonly baker: TextureBaker;
  /** Everything, so that it can be shaken as one. */
  readonly root: Container;
  /** Tints on the squares, under the pieces. */
  readonly washes: Phaser.GameObjects.Graphics;
  readonly under: Container;
  readonly over: Container;
  /** For a piece that is in the air, and for effects. */
  readonly air: Container;
  readonly pieces = new Map<Square, Container>();
  private readonly standing: Container;

  constructor(
    scene: Phaser.Scene,
    readonly layout: Layout,
    ratio: number,
    private readonly art: PieceArt,
    /** The side whose pieces are upside down, for a player across the table. */
    private readonly turned: Color | null = null,
  ) {
    const { x, y, width, height } = layout.cells;
    this.baker = new TextureBaker(scene, ratio);
    this.washes = scene.make.graphics({}, false);
    [this.under, this.standing, this.over, this.air] = [0, 1, 2, 3].map(() =>
      scene.make.container({}, false),
    );
    const wood = this.baker.sprite(boardArt(layout), x + width / 2, y + height / 2);
    this.root = scene.add.container(0, 0, [
      wood,
      this.washes,
      this.under,
      this.standing,
      this.over,
      this.air,
    ]);
  }

  /** Stands these pieces on the board, in place of any others. */
  set(placement: Placement): void {
    for (const layer of [this.standing, this.air]) layer.removeAll(true);
    this.pieces.clear();
    this.root.setPosition(0, 0);
    for (const [square, piece] of placement) this.put(piece, square);
  }

  put(piece: Piece, square: Square): Container {
    const sprite = this.place(this.standing, this.art(piece, this.layout.unit), square);
    this.pieces.set(square, sprite.setAngle(piece.color === this.turned ? 180 : 0));
    return sprite;
  }

  /** Takes the piece on a square into the air, above everything else. */
  lift(square: Square): Container | null {
    const piece = this.pieces.get(square) ?? null;
    if (piece) this.air.add(piece);
    return piece;
  }

  /** Puts a lifted piece back on its square. */
  settle(square: Square): void {
    const piece = this.pieces.get(square);
    const { x, y } = centreOf(this.layout, square);
    if (piece) this.standing.add(piece.setPosition(x, y).setScale(1));
  }

  place(layer: Container, drawing: Drawing, square: Square): Container {
    const { x, y } = centreOf(this.layout, square);
    const sprite = this.baker.sprite(drawing, x, y);
    layer.add(sprite);
    return sprite;
  }

  wash(squares: readonly Square[], colour: number, alpha: number): void {
    const { unit } = this.layout;
    this.washes.fillStyle(colour, alpha);
    for (const { x, y } of squares.map((square) => centreOf(this.layout, square)))
      this.washes.fillRect(x - unit / 2, y - unit / 2, unit, unit);
  }

  destroy(): void {
    this.root.destroy();
    this.baker.destroy();
  }
}
