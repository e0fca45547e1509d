import { button, test as base, expect, prepare } from './browser';
import { serving } from './command';

/** A test with a real `parlour serve`, whose `page` came from it. `another` gives a page in a browser profile of its own. */
export const test = base.extend({
  server: async ({}, use, testInfo) => {
    const data = ['--data', testInfo.outputPath('tables')];
    let running = await serving(...data);
    const { url } = running;
    await use({
      url,
      stop: (signal) => running.stop(signal),
      start: async () => (running = await serving(...data, '--port', new URL(url).port)),
    });
    await running.stop();
    expect(running.printed()).not.toContain('error');
  },
  baseURL: ({ server }, use) => use(server.url),
  another: async ({ browser }, use, testInfo) => {
    const opened = [];
    await use(async (options = {}) => {
      const context = await browser.newContext(options);
      opened.push({ context, faults: await prepare(context, false, testInfo) });
      return context.newPage();
    });
    await Promise.all(opened.map(({ context }) => context.close()));
    expect(opened.flatMap(({ faults }) => faults)).toEqual([]);
  },
});

/** The same link as a home network would give it: plain HTTP, and not localhost. */
export const onHomeNetwork = (link) => link.replace('127.0.0.1', 'tablet.test');

/** Starts a game from its link, and gives the invitation. */
export async function invite(page, address) {
  await page.goto(address);
  await button(page, 'Start').click();
  return page.getByRole('textbox', { name: 'Invitation' }).inputValue();
}

export async function join(page, link, name) {
  await page.goto(link);
  await page.getByLabel('Name', { exact: true }).fill(name);
  await button(page, 'Join').click();
  await expect(page.getByRole('heading', { name: /^You are invited/ })).toBeHidden();
}

export const peopleOn = (page) => page.getByRole('region', { name: 'People at the table' });
