import { SEAT_STYLES } from '../../src/logic/games/risk/colours';
import { strengthOf } from '../../src/logic/games/risk/lenses';
import { risk } from '../../src/logic/games/risk/rules';
import { territoryLabel } from '../../src/logic/games/risk/territory-words';
import { playerName } from '../../src/logic/match/players';
import { button, chooseFile, coloursAt, expect, storedSave } from './browser';
import { english } from './english';

/** Risk as a player meets it. `by` is `mouse` or `touch`. */
export class RiskPage {
  constructor(page, by = 'mouse') {
    this.page = page;
    this.by = by;
    this.status = page.getByRole('status');
    this.map = page.getByRole('list', { name: 'Territories' });
    [this.phase, this.domination, this.exchange] = ['Phase', 'World domination', 'Card exchange'].map(
      (name) => page.getByRole('region', { name }),
    );
  }

  static async start(page, query = '', by = 'mouse') {
    const game = new RiskPage(page, by);
    await page.goto(`#/risk?${query}`);
    await game.press('Start');
    await expect(game.map).toBeAttached();
    return game;
  }

  /** Opens a match's save as a file. */
  static async open(page, { save }, by = 'mouse') {
    const game = new RiskPage(page, by);
    await page.goto('#/risk');
    await chooseFile(page, 'game.json', JSON.stringify(save));
    await expect(game.map).toBeAttached();
    return game;
  }

  press(name) {
    const target =
      typeof name === 'string' ? button(this.page, name) : this.page.getByRole('button', { name });
    return this.by === 'touch' ? target.tap() : target.click();
  }

  /** Taps it at its left, since a tap where End attacks just was would be taken for half of a double tap. */
  endTurn() {
    return button(this.page, 'End turn').tap({ position: { x: 15, y: 20 } });
  }

  territory(name) {
    return this.map.getByRole('button', { name: new RegExp(`^${name}:`) });
  }

  async centreOf(name) {
    const { x, y, width, height } = await this.territory(name).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  tapAt({ x, y }) {
    return this.by === 'touch' ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y);
  }

  async choose(...names) {
    for (const name of names) await this.tapAt(await this.centreOf(name));
  }

  stored() {
    return storedSave(this.page, 'risk');
  }

  /** Waits until the mirror shows what a save lets the first seat see. */
  agreedInWords({ snapshot, seats }) {
    const view = risk.view(snapshot, 0);
    return expect
      .poll(() => this.map.getByRole('button').evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel)), {
        intervals: [60],
      })
      .toEqual(view.owners.map((_, territory) => english(territoryLabel(view, seats, territory))));
  }

  /** Waits until the mirror and the badges on the screen show the stored owners, and the mirror its armies. */
  async agreed() {
    await expect(async () => {
      const { snapshot, seats } = await this.stored();
      const shown = await this.map
        .getByRole('button')
        .evaluateAll((all) =>
          all.map((one) => ({ label: one.ariaLabel, box: one.getBoundingClientRect().toJSON() })),
        );
      expect(shown.map(({ label }) => label.replace(/ arm\w+$/, ''))).toEqual(
        snapshot.map.territories.map(
          ({ name }, index) =>
            `${name}: ${english(playerName(seats[snapshot.owners[index]]))}, ${snapshot.armies[index].toLocaleString('en-GB')}`,
        ),
      );
      // Just under the figure, where every symbol is solid.
      const colours = await coloursAt(
        this.page,
        shown.map(({ box }, land) => ({
          x: box.x + box.width / 2,
          y: box.y + box.height / 2 + 7.4 + 1.5 * strengthOf(snapshot.armies[land]),
        })),
      );
      expect(colours.map(nearestLivery)).toEqual(snapshot.owners);
    }).toPass({ timeout: 30_000 });
  }
}

function nearestLivery(colour) {
  const gaps = SEAT_STYLES.map(({ badge }) =>
    Math.hypot(
      ...colour.map((level, channel) => level - parseInt(badge.slice(1 + 2 * channel, 3 + 2 * channel), 16)),
    ),
  );
  return gaps.indexOf(Math.min(...gaps));
}
