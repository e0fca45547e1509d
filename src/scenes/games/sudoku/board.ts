import type Phaser from 'phaser';
import { CELLS, digitsIn, type Candidate, type Cell } from '../../../logic/games/sudoku/grid';
import type { View } from '../../../logic/games/sudoku/types';
import { TextureBaker } from '../../stage/texture-baker';
import { figure, noteFigure, paper, ruling, type DigitStyle } from './art';
import { centreOf, noteAt, type Layout } from './layout';

/** The printed grid and everything written on it, in layers. */
export class Board {
  readonly baker: TextureBaker;
  /** Tints of cells, under the ruled lines. */
  readonly washes: Phaser.GameObjects.Graphics;
  /** Whatever an animation adds under the digits. */
  readonly glints: Phaser.GameObjects.Container;
  /** The coach's lines, under the notes, and its crossings-out, over them. */
  readonly lines: Phaser.GameObjects.Graphics;
  readonly crosses: Phaser.GameObjects.Graphics;
  /** Particles, which outlive a redraw. */
  readonly air: Phaser.GameObjects.Container;
  readonly figures = new Map<Cell, Phaser.GameObjects.Container>();
  private readonly writing: Phaser.GameObjects.Container;
  private readonly notes: Phaser.GameObjects.Container;
  private readonly all: Phaser.GameObjects.Container;

  constructor(
    scene: Phaser.Scene,
    readonly layout: Layout,
    ratio: number,
    isNumbered: boolean,
  ) {
    const { add } = scene;
    const { x, y } = centreOf(layout, 40);
    this.baker = new TextureBaker(scene, ratio);
    this.washes = add.graphics();
    this.lines = add.graphics();
    this.crosses = add.graphics();
    this.glints = add.container();
    this.writing = add.container();
    this.notes = add.container();
    this.air = add.container();
    const [sheet, grid] = [paper(layout, isNumbered), ruling(layout)].map((drawing) =>
      this.baker.sprite(drawing, x, y),
    );
    this.all = add.container(0, 0, [
      sheet,
      this.washes,
      this.glints,
      grid,
      this.lines,
      this.writing,
      this.notes,
      this.crosses,
      this.air,
    ]);
  }

  /** Shows exactly these digits, and nothing that an animation left behind. Null is an empty grid. */
  draw(view: View | null): void {
    for (const layer of [this.glints, this.writing]) layer.removeAll(true);
    this.figures.clear();
    if (view === null) return;
    for (const cell of CELLS.filter((some) => view.digits[some] !== 0)) {
      const style = view.wrong.includes(cell)
        ? 'wrong'
        : view.givens[cell]
          ? 'given'
          : view.revealed.includes(cell)
            ? 'revealed'
            : 'entered';
      this.write({ cell, digit: view.digits[cell] }, style);
    }
  }

  write({ cell, digit }: Candidate, style: DigitStyle): void {
    const { x, y } = centreOf(this.layout, cell);
    const sprite = this.baker.sprite(figure(digit, style, this.layout.unit), x, y);
    this.figures.get(cell)?.destroy();
    this.figures.set(cell, sprite);
    this.writing.add(sprite);
  }

  /** Shows these notes, each on the disc that `discOf` gives it, if any. */
  annotate(notes: readonly number[], discOf: (note: Candidate) => string | null): void {
    const { baker, layout } = this;
    this.notes.removeAll(true);
    for (const note of notes.flatMap((set, cell) => digitsIn(set).map((digit) => ({ cell, digit })))) {
      const key = baker.texture(noteFigure(note.digit, layout.unit, discOf(note)));
      this.notes.add(
        baker.scene.make.image({ key, ...noteAt(layout, note), scale: 1 / baker.density }, false),
      );
    }
  }

  wash(cells: readonly Cell[], colour: number): void {
    const { unit } = this.layout;
    this.washes.fillStyle(colour);
    for (const { x, y } of cells.map((cell) => centreOf(this.layout, cell)))
      this.washes.fillRect(x - unit / 2, y - unit / 2, unit, unit);
  }

  destroy(): void {
    this.all.destroy();
    this.baker.destroy();
  }
}
