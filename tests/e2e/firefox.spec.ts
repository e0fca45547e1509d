import { launch } from 'puppeteer-core';
import { findFirefox } from '../../tools/setup/programs';
import { expect, test } from '../support/browser';
import { Visitor } from '../support/other-browser';
import { TABLES } from '../support/tables';

// Playwright cannot drive an ordinary build of Firefox, and Puppeteer can.
test('in Firefox, a move is played in each game', async ({ site }) => {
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
    const [page] = await browser.pages();
    const faults = [];
    page.on('pageerror', (error) => faults.push(String(error)));
    const driven = {
      goto: (url) => page.goto(url),
      evaluate: (work, ...args) => page.evaluate(work, ...args),
      clickAt: (x, y) => page.mouse.click(x, y),
    };
    const visitor = await new Visitor(driven, site).arrive();
    for (const game of Object.keys(TABLES)) await visitor.play(game);
    await visitor.hasNoTrouble();
    expect(faults).toEqual([]);
  } finally {
    await browser.close();
  }
});
