import { launch } from 'puppeteer-core';
import { findFirefox } from '../../tools/setup/browser';
import { expect, test } from '../support/browser';
import { MIRROR, TABLES } from '../support/tables';

// Playwright cannot drive an ordinary build of Firefox, and Puppeteer can.
test('a move is played in each game in Firefox', async ({ site }) => {
  const executablePath = findFirefox();
  test.skip(!executablePath, 'Install Firefox, or set PARLOUR_FIREFOX to its path.');
  // With no names to look up, it cannot call its makers.
  const extraPrefsFirefox = {
    'network.dns.disabled': true,
    'network.proxy.type': 0,
    'webgl.disabled': true,
    'dom.serviceWorkers.enabled': false,
  };
  const browser = await launch({
    browser: 'firefox',
    executablePath,
    extraPrefsFirefox,
    defaultViewport: { width: 1100, height: 720 },
  });
  try {
    const page = await browser.newPage();
    const faults = [];
    page.on('pageerror', (error) => faults.push(String(error)));
    const click = async (selector) => {
      const { x, y, width, height } = await (await page.waitForSelector(selector)).boundingBox();
      await page.mouse.click(x + width / 2, y + height / 2);
    };
    for (const [game, { query, firstMove }] of Object.entries(TABLES)) {
      await page.goto('about:blank');
      await page.goto(`${site.url}#/${game}?${query}`);
      await page.waitForSelector('canvas');
      await click('.start');
      await page.waitForSelector(MIRROR);
      for (const selector of firstMove) await click(selector);
      const awaited = { connect4: /Beginner dropped/, chess: /Black \w+ from/ }[game] ?? /\w/;
      await expect.poll(() => page.$eval('[role=log]', (log) => log.textContent)).toMatch(awaited);
    }
    expect(faults).toEqual([]);
  } finally {
    await browser.close();
  }
});
