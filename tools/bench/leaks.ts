import type { CDPSession, Page } from '@playwright/test';
import { inBrowser } from './in-browser';
import type { Benchmark } from './report';
import { MIRROR, press, sitDown, TABLES, visit } from './tables';

// Each round is ten changes of scene: into each game, and back to the menu.
const [WARM_UP_ROUNDS, ROUNDS] = [3, 5];

async function round(page: Page): Promise<void> {
  for (const game of Object.keys(TABLES)) {
    await page.locator(`a[href="#/${game}"]`).click();
    await page.locator('canvas').waitFor();
    if (await page.getByRole('button', { name: 'Carry on' }).isVisible()) await press(page, 'Carry on');
    await page.locator(MIRROR).first().waitFor({ state: 'attached' });
    // It starts the game's worker.
    await page.keyboard.press(game === 'chess' ? '?' : 'h');
    await page.waitForTimeout(400);
    await press(page, 'Menu');
    await page.locator('.shelf canvas').waitFor();
  }
}

/** How many live objects have a prototype. Every texture is a canvas. */
async function instancesOf(devtools: CDPSession, name: string): Promise<number> {
  const objectGroup = 'census';
  const { result } = await devtools.send('Runtime.evaluate', {
    expression: `${name}.prototype`,
    objectGroup,
  });
  const { objects } = await devtools.send('Runtime.queryObjects', {
    prototypeObjectId: result.objectId ?? '',
    objectGroup,
  });
  await devtools.send('Runtime.releaseObjectGroup', { objectGroup });
  return Number(/\d+/.exec(objects.description ?? ''));
}

async function census(page: Page, devtools: CDPSession): Promise<Record<string, number>> {
  await page.waitForTimeout(3000);
  const canvases = await instancesOf(devtools, 'HTMLCanvasElement');
  // What the page's own objects hold is only freed by a second collection.
  for (let pass = 0; pass < 2; pass++) await devtools.send('HeapProfiler.collectGarbage');
  const [{ usedSize }, { jsEventListeners }] = await Promise.all([
    devtools.send('Runtime.getHeapUsage'),
    devtools.send('Memory.getDOMCounters'),
  ]);
  return {
    'heap, kB': Math.round(usedSize / 1000),
    textures: canvases,
    listeners: jsEventListeners,
    workers: page.workers().length,
  };
}

export const leaks: Benchmark = () =>
  inBrowser(async function* (page) {
    const devtools = await page.context().newCDPSession(page);
    await page.goto('');
    for (const game of Object.keys(TABLES)) {
      await sitDown(page, game);
      await visit(page, '');
    }
    // The code and sounds that the first visits load are meant to stay.
    for (let done = 0; done < WARM_UP_ROUNDS; done++) await round(page);
    const before = await census(page, devtools);
    for (let done = 0; done < ROUNDS; done++) await round(page);
    for (const [name, count] of Object.entries(await census(page, devtools)))
      yield {
        name: `${name} after ${10 * ROUNDS} changes of scene`,
        measured: String(count),
        against: `within 10% of ${before[name]}`,
        met: count <= 1.1 * before[name],
      };
  });
