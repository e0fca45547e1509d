import { chooseFile, coloursAt, expect, test } from '../support/browser';
import { gridText } from '../support/maps';
import { RiskPage } from '../support/risk-page';

const GRID = gridText(144, (from, to) => {
  const [across, down] = [(from % 12) - (to % 12), Math.floor(from / 12) - Math.floor(to / 12)];
  return Math.abs(across) + Math.abs(down) === 1;
});

/** Waits until the stage has land beside the middle of each of some territories. */
function landShown(game, names) {
  const isLand = async () => {
    const [first, next] = [await game.centreOf('T0'), await game.centreOf('T1')];
    const offset = 0.24 * Math.hypot(next.x - first.x, next.y - first.y);
    const middles = await Promise.all(names.map((name) => game.centreOf(name)));
    const colours = await coloursAt(
      game.page,
      middles.map(({ x, y }) => ({ x: x + offset, y: y - offset })),
    );
    return colours.map((colour) => Math.max(...colour) > 130);
  };
  return expect.poll(isLand).toEqual(names.map(() => true));
}

for (const tag of ['', ' @webgl']) {
  test(`a large map, which is painted in slices, arrives whole in a game and in the editor${tag}`, async ({
    page,
  }) => {
    const game = new RiskPage(page);
    await page.goto('#/risk?players=human,human');
    await chooseFile(page, 'Grid.map', GRID, 'Map file');
    await expect(page.getByRole('combobox', { name: 'Map' }).locator(':checked')).toContainText('Grid');
    await game.press('Start');
    await expect(game.map.getByRole('button')).toHaveCount(144);
    await landShown(game, ['T13', 'T77', 'T130']);
    for (const name of ['Zoom in', 'Zoom in', 'Show the whole map']) await game.press(name);
    await landShown(game, ['T13', 'T77', 'T130']);

    await page.goto('#/risk/editor');
    await game.press('New or open');
    await chooseFile(page, 'Grid.map', GRID, 'A file');
    await expect(game.territory('T143')).toHaveAccessibleName('T143: X');
    await landShown(game, ['T13', 'T77', 'T130']);
  });
}
