import { expect, PHONE, test } from '../support/browser';
import { goTo } from '../support/tour';
import { MORE_TOURS } from '../support/tour-more-stops';
import { watchForUntranslated } from '../support/untranslated';

test.use({ ...PHONE, deviceScaleFactor: 1, isFirstVisit: true, locale: 'en-XA' });

// accessibility.spec.ts makes the same check at each of its own stops.
for (const [name, stops] of Object.entries(MORE_TOURS)) {
  test(`${name}: nothing is untranslated`, async ({ page }) => {
    const untranslated = await watchForUntranslated(page);
    for (const stop of stops) {
      await goTo(page, stop);
      expect.soft(await untranslated(), String(stop)).toEqual([]);
    }
  });
}

test('plain text is found on the page, in a label, on a canvas and in an announcement that has gone', async ({
  page,
}) => {
  const untranslated = await watchForUntranslated(page);
  await goTo(page, ['#/nowhere', 'See the games']);
  await page.getByRole('log').evaluate((log) => {
    log.appendChild(Object.assign(document.createElement('p'), { textContent: 'Said' })).remove();
    document.body.append('Šĥóŵñ and ĝļúéð');
    document.body.ariaLabel = 'Labelled';
    document.createElement('canvas').getContext('2d').fillText('Drawn', 0, 0);
  });
  expect((await untranslated()).toSorted()).toEqual([
    '#/nowhere aria-label: Labelled',
    '#/nowhere body: Šĥóŵñ and ĝļúéð',
    '#/nowhere canvas: Drawn',
    '#/nowhere p: Said',
  ]);
});
