import { button, coloursAt, expect, storedSave } from './browser';

const SPECIALS = { B: 'Blitz', T: 'Time Bomb' };

/** Connect 4 as a player meets it. `by` is `mouse`, `touch` or `keys`. */
export class Connect4Page {
  constructor(page, by = 'mouse') {
    this.page = page;
    this.by = by;
    this.status = page.getByRole('status');
    this.match = page.getByRole('region', { name: 'Match' });
    this.coach = page.getByRole('region', { name: 'Coach' });
  }

  static async start(page, query = 'opponent=human', by = 'mouse') {
    const game = new Connect4Page(page, by);
    await page.goto(`#/connect4?${query}`);
    await game.press('Start');
    await expect(page.getByRole('grid')).toBeVisible();
    return game;
  }

  cell(column, row) {
    return this.page.getByRole('gridcell', { name: `Column ${column}, row ${row}:` });
  }

  press(name) {
    const target = button(this.page, name);
    return { mouse: () => target.click(), touch: () => target.tap(), keys: () => target.press('Enter') }[
      this.by
    ]();
  }

  async centreOf(column) {
    const { x, y, width, height } = await this.cell(column, 2).boundingBox();
    return [x + width / 2, y + height / 2];
  }

  /** Chooses a column, and does not wait to see what happens. */
  async choose(column) {
    if (this.by === 'keys') return this.page.keyboard.press(String(column));
    const point = await this.centreOf(column);
    return this.by === 'touch' ? this.page.touchscreen.tap(...point) : this.page.mouse.click(...point);
  }

  /** Plays turns such as `4 T3 B4`, waiting for each to be announced. */
  async play(turns) {
    const log = this.page.getByRole('log');
    for (const [, special, column] of turns.matchAll(/([BT]?)(\d+)/g)) {
      const before = await log.textContent();
      if (special)
        await (this.by === 'keys' ? this.page.keyboard.press(special) : this.press(SPECIALS[special]));
      await this.choose(column);
      await expect.poll(() => log.textContent(), { intervals: [50] }).not.toBe(before);
    }
  }

  /** The mirror's cells, from the top left, by their first letters: empty, red, yellow, bomb. */
  mirrored() {
    return this.page
      .getByRole('gridcell')
      .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel.split(': ')[1][0]).join(''));
  }

  /** The same, from the save. */
  async stored() {
    const { columns, height } = (await storedSave(this.page, 'connect4')).snapshot;
    const letter = (piece) => (piece === undefined ? 'e' : piece.fuse ? 'b' : piece[0]);
    return Array.from({ length: height }, (_, down) =>
      columns.map((stack) => letter(stack[height - 1 - down])).join(''),
    ).join('');
  }

  /** The same, from the pixels on the screen. A bomb is as dark as an empty hole there. */
  async drawn() {
    const points = await this.page
      .getByRole('gridcell')
      .evaluateAll((cells) =>
        cells
          .map((cell) => cell.getBoundingClientRect())
          .map(({ x, y, width }) => ({ x: x + 0.27 * width, y: y + 0.5 * width })),
      );
    const colours = await coloursAt(this.page, points);
    return colours.map(([red, green]) => (red < 150 ? 'e' : green > 0.6 * red ? 'y' : 'r')).join('');
  }

  /** Waits until the screen, the mirror and the save all show the same board, and returns it. */
  async agreed() {
    let board = '';
    await expect(async () => {
      board = await this.stored();
      expect(await this.mirrored()).toBe(board);
      expect(await this.drawn()).toBe(board.replaceAll('b', 'e'));
    }).toPass({ timeout: 30_000 });
    return board;
  }
}
