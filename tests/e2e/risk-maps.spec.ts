import { readFileSync } from 'node:fs';
import {
  button,
  chooseFile,
  chooseFiles,
  coloursAt,
  downloadText,
  expect,
  PHONE,
  test,
} from '../support/browser';
import { bitmap } from '../support/pictures';
import { RING_TEXT } from '../support/risk';
import { RiskPage } from '../support/risk-page';

const SPLIT = RING_TEXT.replace('90,East,D,F', '90,West,D,F');
const radio = (page, name) => page.getByRole('radio', { name, exact: true });
const chosenMap = (page) => page.getByRole('combobox', { name: 'Map' }).locator(':checked');

async function openEditor(page, by) {
  const editor = new RiskPage(page, by);
  await page.goto('#/risk/editor');
  await expect(editor.map).toBeAttached();
  return editor;
}

async function exported(page) {
  await button(page, 'Export').click();
  return (await downloadText(page, 'Export the map file', 'latin1')).trim().split('\r\n');
}

function drop(page, files) {
  return page.evaluate((texts) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of Object.entries(texts)) dataTransfer.items.add(new File([text], name));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  }, files);
}

test.describe('by touch', () => {
  test.use(PHONE);

  test('a small map is built, saved, reloaded and played @webgl', async ({ page }) => {
    const editor = await openEditor(page, 'touch');
    for (const [x, y] of [
      [110, 200],
      [280, 200],
      [190, 300],
    ])
      await editor.tapAt({ x, y });
    await page.getByLabel('Name', { exact: true }).fill('Côte, d’Or');
    await expect(page.getByRole('alert')).toContainText('cannot hold a comma');
    await page.getByLabel('Name', { exact: true }).fill('Côte <b>');
    await editor.press('Save');
    await expect(editor.status).toHaveText('Saved to the library, but unfinished: it has 2 faults.');

    await radio(page, 'Border').tap();
    await editor.choose('Territory 1', 'Territory 2', 'Territory 2', 'Côte <b>');
    await page.getByRole('combobox', { name: 'New borders' }).selectOption('One-way');
    await editor.choose('Côte <b>', 'Territory 1');
    await page.reload();
    await expect(editor.territory('Côte <b>')).toHaveAttribute(
      'aria-description',
      'Leads to Territory 2, Territory 1.',
    );
    expect((await exported(page)).at(-1)).toMatch(/^Côte <b>,\d+,\d+,Continent 1,Territory 2,Territory 1$/);

    await editor.press('Save');
    await expect(editor.status).toHaveText('Saved to the library.');
    await page.reload();
    await editor.press('Play this map');
    await expect(editor.status).toContainText('Place an army');
    await expect(editor.map.getByRole('button')).toHaveCount(3);
    await editor.press('Place the rest for me');
    await expect(editor.phase).toContainText('Round 1');
  });
});

test('a map is built by keyboard, and a drag moves a territory', async ({ page }) => {
  const editor = await openEditor(page);
  for (const key of ['a', 'a', 'a']) await page.keyboard.press(key);
  await page.keyboard.press('Delete');
  await page.keyboard.press('3');
  for (const name of ['Territory 1', 'Territory 2']) await editor.territory(name).press('Enter');
  await page.keyboard.press('1');
  await editor.territory('Territory 2').press('Enter');
  await page.keyboard.press('F2');
  await expect(page.getByLabel('Name', { exact: true })).toBeFocused();
  await page.keyboard.type('Far 1 a\n');
  await expect(editor.territory('Far 1 a')).toBeFocused();
  const built = await exported(page);
  expect(built.at(-2)).toBe('Territory 1,500,350,Continent 1,Far 1 a');

  const from = await editor.centreOf('Territory 1');
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(from.x - 200, from.y, { steps: 3 });
  await page.mouse.up();
  await page.keyboard.press('Shift+ArrowDown');
  expect((await exported(page)).at(-2)).toMatch(/^Territory 1,2\d\d,359,/);
  await page.reload();
  await expect(editor.map).toBeAttached();
  for (const key of ['z', 'z', 'z', 'y']) await page.keyboard.press(`Control+${key}`);
  expect(await exported(page)).toEqual(built);
});

test('a broken map opens in the editor with its faults marked, and is mended there', async ({ page }) => {
  const editor = new RiskPage(page);
  await page.goto('#/risk');
  await chooseFile(
    page,
    'Broken.map',
    RING_TEXT.replace('B,F,D', 'B,F,<b>').replace('C,70,10', 'C,70'),
    'Map file',
  );
  await editor.press('Open in the editor');
  await expect(editor.territory('A')).toHaveAccessibleName('A: West, at fault');
  await editor.press('Play this map');
  await expect(editor.status).toContainText('cannot be played yet');

  await editor.press(/Line 8: “C,70,East,B,D” should be/);
  await page.getByLabel(/^The line/).fill('C,70,10,East,B,D');
  await editor.press('Mend');
  await editor.press(/Line 6: “A” borders “<b>”/);
  await expect(editor.territory('A')).toHaveAttribute('aria-pressed', 'true');
  await editor.press('Edit A');
  await editor.press('Remove the border with <b>');
  await expect(radio(page, 'Faults')).toBeAttached();

  await editor.press('New or open');
  await editor.press('An empty map');
  await editor.press('Keep it');
  await expect(editor.map.getByRole('button')).toHaveCount(6);
});

test('dropped files stay in the library, and a split continent is played anyway', async ({ page }) => {
  await page.goto('#/risk');
  await expect(button(page, 'Library')).toBeVisible();
  await drop(page, {
    'Ring.map': RING_TEXT,
    'Split.map': SPLIT,
    'Big.map': 'x'.repeat(2_000_001),
    'Notes.txt': 'hello',
  });
  await expect(page.getByRole('dialog').getByRole('alert')).toHaveText(
    /took 2 maps, 1 of them with faults.*“Big.map”.*limit of 2 MB.*“Notes.txt”.*not a map/,
  );
  await page.reload();
  await button(page, 'Library').click();
  const split = page.getByRole('button', { name: /^Split 6 territories/ });
  await expect(split.locator('svg.land')).toBeVisible();
  await split.click();
  await button(page, 'Play anyway').click();
  await expect(chosenMap(page)).toHaveText('Split · 6 territories');

  await page.goto('#/tournament');
  await button(page, 'Library').click();
  await button(page, 'Delete Ring').click();
  await button(page, 'Delete').click();
  await expect(page.getByRole('button', { name: /^Ring 6/ })).toHaveCount(0);
  await split.click();
  await expect(button(page, 'Split')).toHaveAttribute('aria-pressed', 'true');
});

test('a picture gives a map its shapes, is exported with it, and has a limit', async ({ page }) => {
  const game = new RiskPage(page);
  const text = '[Map]\nimage=strips.bmp\n[Continents]\nX=1\n[Territories]\nA,20,20,X,B\nB,20,55,X,A';
  const picture = bitmap(200, 80, (x, y) => x > 5 && x < 195 && y > 5 && y < 75 && y !== 40);
  await page.goto('#/risk?players=human,human');
  await chooseFiles(page, { 'STRIPS.BMP': bitmap(5001, 5000), 'Two.map': text }, 'Map file');
  await expect(page.getByRole('dialog')).toContainText(
    'At 5001 × 5000, it is larger than the limit of 25 megapixels.',
  );
  await chooseFiles(page, { 'STRIPS.BMP': picture }, 'Add files');
  await expect(page.getByText('With its picture')).toBeVisible();
  await chooseFiles(page, { 'Strips.bmp': bitmap(9, 9) }, 'Add files');
  await expect(page.getByRole('dialog')).toContainText('“Two” has a picture already.');
  await game.press(/^Two 2 territories With its picture/);
  await game.press('Start');
  await expect(game.map).toBeAttached();
  await page.reload();
  // Invented land would be round; these strips reach far to each side.
  const [a, b] = [await game.centreOf('A'), await game.centreOf('B')];
  const reach = 2 * (b.y - a.y);
  const isLand = async () =>
    (
      await coloursAt(page, [
        { x: a.x + reach, y: a.y },
        { x: b.x - reach, y: b.y },
      ])
    ).map((colour) => Math.max(...colour) > 180);
  await expect.poll(isLand).toEqual([true, true]);

  await page.goto('#/risk?players=human,human');
  await game.press('Library');
  await game.press('Edit Two');
  await expect(page.getByText('Two · 2 territories')).toBeVisible();
  await game.press('Export');
  const [file] = await Promise.all([page.waitForEvent('download'), game.press('Export STRIPS.BMP')]);
  expect(readFileSync(await file.path())).toEqual(picture);

  await game.choose('A');
  await page.keyboard.press('Shift+ArrowRight');
  for (const name of ['Play this map', 'Save a copy', 'Keep it']) await game.press(name);
  await expect(chosenMap(page)).toHaveText('Two copy · 2 territories');
});

test('the editor starts from a built-in or a random map, and a pan paints no shapes', async ({ page }) => {
  const editor = await openEditor(page);
  await page.goto('#/risk/editor?map=three-isles');
  await expect(editor.map.getByRole('button')).toHaveCount(12);
  for (const name of ['New or open', 'A random map']) await editor.press(name);
  await page.getByLabel('Territories', { exact: true }).and(page.locator('input')).fill('255');
  await editor.press('Make the map');
  await expect(editor.map.getByRole('button')).toHaveCount(255);
  await page.clock.install();
  await editor.press('Play this map');
  await expect(editor.status).toContainText('Place an army');

  // With the clock stopped the pan never comes to rest, however slow the machine is.
  const first = editor.map.getByRole('button').first();
  await first.waitFor({ state: 'attached' });
  for (const name of ['Zoom in', 'Zoom in']) await editor.press(name);
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await page.clock.runFor(1000);
  await page.mouse.move(500, 300);
  await page.mouse.down();
  await page.mouse.move(480, 300);
  const before = await first.boundingBox();
  await page.evaluate(() => {
    window.shapes = 0;
    CanvasRenderingContext2D.prototype.stroke = () => window.shapes++;
  });
  await page.mouse.move(380, 250, { steps: 5 });
  await page.clock.runFor(50);
  expect((await first.boundingBox()).x).toBeCloseTo(before.x - 100, 0);
  expect(await page.evaluate(() => window.shapes)).toBe(0);
  await page.clock.runFor(200);
  expect(await page.evaluate(() => window.shapes)).toBeGreaterThan(0);
});
