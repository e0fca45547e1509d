import { button, chooseFile, expect, test } from '../support/browser';
import { matchOf, RING, RING_TEXT } from '../support/risk';
import { RiskPage } from '../support/risk-page';

const picture = (page, name) => page.getByRole('radio', { name, exact: true });
const drawing = (page, name) => picture(page, name).locator('..').locator('svg.land');
const list = (page) => page.getByRole('combobox', { name: 'Map' });

test('a map is chosen by its picture, with a tap or with the arrows', async ({ page }) => {
  const game = new RiskPage(page);
  await page.goto('#/risk');
  await expect(picture(page, 'World')).toBeChecked();
  await picture(page, 'Oceania').click();
  await expect(drawing(page, 'Oceania')).toBeVisible();
  await expect(picture(page, 'Oceania')).toHaveAccessibleDescription('32 territories');
  await expect(list(page)).toHaveValue('oceania');

  await list(page).selectOption('three-isles');
  await expect(picture(page, 'Three Isles')).toBeChecked();
  await expect(picture(page, 'Three Isles')).toBeInViewport({ ratio: 0.99 });

  await picture(page, 'Oceania').click();
  await page.keyboard.press('ArrowLeft');
  await expect(picture(page, 'Caribbean')).toBeFocused();
  await game.press('Start');
  await expect(game.territory('Jamaica')).toBeAttached();
});

test('a tournament’s maps are chosen by their pictures', async ({ page }) => {
  await page.goto('#/tournament?players=aggressive,random&games=1&turns=10');
  for (const name of ['Caribbean', 'Africa', 'World']) await button(page, name).click();
  await expect(button(page, 'Africa').locator('svg.land')).toBeVisible();
  await expect(page.getByRole('group', { name: 'Maps' }).getByRole('button', { pressed: true })).toHaveText([
    /Caribbean.*22 territories/,
    /Africa.*40 territories/,
  ]);
  await button(page, 'Start').click();
  await button(page, 'Skip to results').click();
  await expect(page.getByRole('table', { name: 'Results' })).toContainText(/Caribbean.*Africa/);
});

test('the pictures fit a narrow screen with large text', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  for (const [route, choice] of [
    ['risk', picture(page, 'Hundred Shires')],
    ['tournament', button(page, 'Hundred Shires')],
  ]) {
    await page.goto(`#/${route}`);
    await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
    await choice.click();
    const { x, width, height } = await choice.boundingBox();
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
    expect(x).toBeGreaterThanOrEqual(0);
    expect(x + width).toBeLessThanOrEqual(360);
    await expect(button(page, 'Start')).toBeInViewport();
  }
});

test('a map file that is called Europe gets a picture of its own', async ({ page }) => {
  await page.goto('#/risk');
  await chooseFile(page, 'Europe.map', RING_TEXT, 'Map file');
  await expect(picture(page, 'Europe (2)')).toBeChecked();
  await expect(drawing(page, 'Europe (2)').locator('path')).toHaveCount(RING.continents.length + 1);
});

test('a saved game on a user’s map called Europe keeps its own drawing', async ({ page }) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  const game = await RiskPage.open(page, matchOf('human,human,human', { map: { ...RING, name: 'Europe' } }));
  await expect(game.map.getByRole('button')).toHaveCount(6);
  await game.agreed();
  expect(fetched.filter((url) => url.includes('europe.land'))).toEqual([]);
});
