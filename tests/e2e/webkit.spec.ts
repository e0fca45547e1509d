import { findWebKit } from '../../tools/setup/programs';
import { test as base, expect } from '../support/browser';
import { Visitor } from '../support/other-browser';
import { TABLES } from '../support/tables';
import { openWebKit } from '../support/webkit';

const test = base.extend({
  visitor: async ({ site }, use, testInfo) => {
    const programs = findWebKit();
    testInfo.skip(!programs, 'Install WebKitWebDriver and Xvfb.');
    const browser = await openWebKit(programs, testInfo.outputPath('home'));
    await use(await new Visitor(browser, site).arrive());
    await browser.close();
  },
});

test('in WebKit, a move is played in each game, and outlasts a reload', async ({ visitor }) => {
  for (const game of Object.keys(TABLES)) {
    const made = await visitor.play(game);
    await visitor.hasNoTrouble();
    await visitor.browser.reload();
    await visitor.resumes(made);
  }
});

test('in WebKit, a game that is left with its clock running holds up no other page', async ({
  visitor,
  site,
}) => {
  const { browser } = visitor;
  for (const [game, query] of [['sudoku'], ['chess', 'opponent=1&minutes=5']]) {
    const made = await visitor.play(game, query);
    await browser.evaluate(() => (window.isTheSamePage = true));
    await browser.goto(`${site.url}icons/192.png`);
    await browser.back();
    await visitor.until(() => window.isTheSamePage).toBe(true);
    await visitor.resumes(made);
    await visitor.hasNoTrouble();

    await browser.goto(`${site.url}icons/192.png`);
    await browser.goto(`${site.url}#/${game}`);
    await visitor.resumes(made);
    expect(await browser.evaluate(() => window.isTheSamePage)).toBeNull();
    await visitor.hasNoTrouble();
  }
});
