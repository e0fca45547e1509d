import { button, expect } from './browser';

/** Chess as a player meets it, by mouse or by touch. */
export class ChessPage {
  constructor(page, hand = 'mouse') {
    Object.assign(this, { page, hand, status: page.getByRole('status') });
    this.moves = page.getByRole('list', { name: 'Moves' }).getByRole('button');
  }

  static async start(page, query, hand) {
    await page.goto(`#/chess?${query}`);
    await button(page, 'Start').click();
    await page.getByRole('grid').waitFor();
    return new ChessPage(page, hand);
  }

  square(name) {
    return this.page.getByRole('gridcell', { name: new RegExp(`^${name}:`) });
  }

  async centre(name) {
    const { x, y, width, height } = await this.square(name).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  async tap(name) {
    const { x, y } = await this.centre(name);
    await (this.hand === 'touch' ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
  }

  async drag(from, to) {
    const [start, end] = [await this.centre(from), await this.centre(to)];
    await this.page.mouse.move(start.x, start.y);
    await this.page.mouse.down();
    await this.page.mouse.move(end.x, end.y, { steps: 3 });
    await this.page.mouse.up();
  }

  /** Taps out some moves, waiting for each to be shown. */
  async play(moves) {
    for (const move of moves.split(' ')) {
      await this.tap(move.slice(0, 2));
      await this.tap(move.slice(2));
      await expect(this.square(move.slice(0, 2))).toHaveAccessibleName(/empty/);
    }
  }

  async type(moves) {
    for (const move of moves.split(',')) {
      await this.page.keyboard.type(move);
      await this.page.keyboard.press('Enter');
    }
  }

  clock(colour) {
    return this.page.getByRole('timer', { name: colour });
  }

  press(name) {
    return button(this.page, name).click();
  }
}
