import { button, chooseFile, downloadText, expect, PHONE, test } from '../support/browser';
import { RING_TEXT } from '../support/risk';
import { RiskPage } from '../support/risk-page';

const radio = (page, name) => page.getByRole('radio', { name, exact: true });
const frameOf = (page) => page.locator('.map-frame').boundingBox();

async function openEditor(page) {
  const editor = new RiskPage(page, 'touch');
  await page.goto('#/risk/editor');
  await expect(editor.map).toBeAttached();
  return editor;
}

async function drag(page, from, to) {
  const devtools = await page.context().newCDPSession(page);
  const halfway = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  for (const [type, touchPoints] of [
    ['touchStart', [from]],
    ['touchMove', [halfway]],
    ['touchMove', [to]],
    ['touchEnd', []],
  ])
    await devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
}

/** Waits for the stage to take the size that the panels have left it. */
function fitted(page) {
  return expect
    .poll(async () => (await page.locator('canvas').boundingBox()).height - (await frameOf(page)).height)
    .toBeCloseTo(0, -0.5);
}

async function exported(page) {
  await button(page, 'Export').tap();
  return (await downloadText(page, 'Export the map file', 'latin1')).replaceAll('\r\n', '\n');
}

for (const viewport of [
  { width: 390, height: 844 },
  { width: 360, height: 640 },
  { width: 844, height: 390 },
]) {
  test.describe(`on a phone of ${viewport.width}×${viewport.height}`, () => {
    test.use({ ...PHONE, viewport, deviceScaleFactor: 1 });

    test('a map is made by touch, saved and played', async ({ page }) => {
      const editor = await openEditor(page);
      const frame = await frameOf(page);
      expect(Math.min(frame.width, frame.height)).toBeGreaterThan(300);
      const at = (x, y) => ({ x: frame.x + x * frame.width, y: frame.y + y * frame.height });
      for (const point of [at(0.3, 0.35), at(0.55, 0.35), at(0.4, 0.6), at(0.8, 0.55)])
        await editor.tapAt(point);
      await expect(editor.map.getByRole('button')).toHaveCount(4);

      await radio(page, 'Border').tap();
      await drag(page, await editor.centreOf('Territory 1'), await editor.centreOf('Territory 2'));
      await editor.choose('Territory 2');
      const third = await editor.centreOf('Territory 3');
      await editor.tapAt({ x: third.x + 20, y: third.y });
      await expect(editor.territory('Territory 2')).toHaveAttribute(
        'aria-description',
        'Leads to Territory 1, Territory 3.',
      );

      await radio(page, 'Select').tap();
      await drag(page, third, { x: third.x - 50, y: third.y });
      await expect.poll(async () => (await editor.centreOf('Territory 3')).x).toBeCloseTo(third.x - 50, -0.5);
      await editor.choose('Territory 4');
      await expect(button(page, 'Delete the territory')).toBeInViewport({ ratio: 1 });
      await editor.press('Delete the territory');
      await fitted(page);
      await editor.choose('Territory 1');
      const name = page.getByLabel('Name', { exact: true });
      await expect(name).toBeInViewport({ ratio: 1 });
      await name.tap();
      await name.fill('Home');
      await editor.press('Save');
      await expect(editor.status).toHaveText('Saved to the library.');
      await editor.press('Play this map');
      await expect(editor.status).toContainText('Place an army');
      await expect(editor.territory('Home')).toBeAttached();
    });
  });
}

test.describe('on a small phone', () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 640 }, deviceScaleFactor: 1 });

  test('the panels fold away, and come back to say why a map cannot be played', async ({ page }) => {
    const editor = await openEditor(page);
    await editor.press('Panels');
    await expect(radio(page, 'Continents')).toBeVisible();
    await editor.press('Panels');
    await expect(button(page, 'Panels')).toHaveAttribute('aria-expanded', 'false');
    await editor.press('Play this map');
    await expect(page.getByRole('list', { name: 'Faults' })).toBeInViewport();
  });

  test('a broken file is mended, and keeps its comments through undo, a reload and the library', async ({
    page,
  }) => {
    const remarked = (text) =>
      `A ring\n${text}`.replace('[Territories]', '[Territories] ; six').replace('\nC,', '\n; a bridge\nC,');
    const editor = await openEditor(page);
    await editor.press('New or open');
    await chooseFile(page, 'Ring.map', remarked(RING_TEXT.replace('C,70,10', 'C,70')), 'A file');
    await editor.press(/“C,70,East,B,D” should be/);
    await expect(button(page, 'Mend')).toBeInViewport({ ratio: 1 });
    await page.getByLabel(/^The line/).fill('C,70,10,East,B,D');
    await editor.press('Mend');
    await editor.territory('C').press('Enter');
    await editor.press('Delete the territory');
    await page.reload();
    await expect(editor.map.getByRole('button')).toHaveCount(5);
    expect(await exported(page)).toContain('\n; a bridge\nD,');

    await editor.press('Undo');
    await editor.press('Save');
    await expect(editor.status).toHaveText('Saved to the library.');
    for (const name of ['New or open', 'An empty map', 'New or open', 'A built-in or library map', /^Ring 6/])
      await editor.press(name);
    await expect(editor.map.getByRole('button')).toHaveCount(6);
    expect(await exported(page)).toMatch(
      /^A ring\n\[Map\][^]*\[Territories\] ; six\n[^]*\n; a bridge\nC,70,10,/,
    );
  });
});
