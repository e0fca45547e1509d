import { button, download, expect, framesAsked, test } from '../support/browser';
import { A, attack, B, C, matchOf, reinforcing, ring } from '../support/risk';
import { RiskPage } from '../support/risk-page';

const HUMANS = { roles: ['human', 'human'] };
const onRing = (kinds, picture, changes) => matchOf(kinds, { start: ring(picture, changes) });

test.describe('on a tablet', () => {
  test.use({ viewport: { width: 820, height: 1180 }, hasTouch: true, isMobile: true });

  test('a turn is played through every phase by touch @moving', async ({ page }) => {
    const game = await RiskPage.start(page, 'map=three-isles&players=human,benevolent', 'touch');
    const { map, owners } = (await game.stored()).snapshot;
    const home = map.territories.find(
      ({ neighbours }, index) => owners[index] === 0 && neighbours.some((other) => owners[other] === 1),
    );
    const target = map.territories[home.neighbours.find((other) => owners[other] === 1)];

    // These come faster than the computer's turns between them, and none may be lost.
    await game.choose(...Array(20).fill(home.name));
    await expect(game.status).toContainText('14 left to place');
    await game.press('Place the rest for me');
    await expect(game.status).toContainText('Place 3 armies');
    await expect(game.phase).toContainText(/You received 3 armies.* for 6 territories\./);
    await game.choose(home.name, home.name);
    await game.press('Undo');
    await expect(game.status).toContainText('Place 2 armies');
    await page.getByRole('radio', { name: 'All' }).tap();
    await game.choose(home.name);

    await expect(game.phase.locator('[aria-current]')).toHaveText('Attack');
    await game.choose(home.name, target.name);
    await expect(game.status).toContainText(/→.*% to conquer/);
    await page.getByRole('radio', { name: '1 die' }).tap();
    await game.press('Roll');
    await expect(game.phase).toContainText(/You attacked .*: \d against \d-\d\./);
    await expect(button(page, 'Undo')).toHaveAttribute('aria-disabled', 'true');
    await game.press('All out');
    await expect(game.status).toContainText(`Move into ${target.name}`);
    await game.press('Fewer armies');
    await game.press(/^Move in/);
    await expect(game.territory(home.name)).toHaveAccessibleName(/You, 2 armies$/);
    // A second tap on the same spot, so soon, would be taken for half of a double tap.
    await game.status.tap();
    await game.press('End attacks');

    await expect(game.status).toContainText('Fortify');
    await game.choose(target.name, home.name);
    await game.press(/^Move \d/);
    await expect(button(page, 'Cards · 1')).toBeVisible();
    await expect(game.phase).toContainText(/^You.*Round 2/);
    await expect(game.territory(target.name)).toHaveAccessibleName(/You, 1 army$/);
    await expect(game.domination).toContainText(/You\s*58%\s*7 territories/);
    await game.agreed();
    await expect.poll(() => framesAsked(page)).toBe(0);
  });

  test('a pinch zooms and a drag pans, and neither plays', async ({ page }) => {
    const game = await RiskPage.start(page, '', 'touch');
    const devtools = await page.context().newCDPSession(page);
    const gesture = async (...steps) => {
      for (const [index, points] of [...steps, []].entries()) {
        const type = index === 0 ? 'touchStart' : points.length > 0 ? 'touchMove' : 'touchEnd';
        await devtools.send('Input.dispatchTouchEvent', {
          type,
          touchPoints: points.map(([x, y], id) => ({ x, y, id })),
        });
      }
    };
    const span = async () => (await game.centreOf('China')).x - (await game.centreOf('Egypt')).x;
    const before = await span();
    await gesture(
      [
        [360, 350],
        [460, 350],
      ],
      [
        [310, 350],
        [510, 350],
      ],
    );
    await expect.poll(async () => (await span()) / before).toBeCloseTo(2, 1);
    const egypt = await game.centreOf('Egypt');
    await gesture([[400, 300]], [[440, 300]], [[500, 300]]);
    await expect.poll(async () => (await game.centreOf('Egypt')).x - egypt.x).toBeCloseTo(100, 0);
    expect((await game.stored()).log).toEqual([]);
  });
});

test('the wheel zooms about the pointer, and a tap off the coast goes to the nearest territory', async ({
  page,
}) => {
  const game = await RiskPage.start(page, 'players=human,human');
  const before = await game.centreOf('Madagascar');
  const { snapshot } = await game.stored();
  await game.tapAt({ x: before.x + 32, y: before.y + 14 });
  const isOwn =
    snapshot.owners[snapshot.map.territories.findIndex(({ name }) => name === 'Madagascar')] === 0;
  await expect(isOwn ? game.phase : game.status).toContainText('Madagascar');

  const congo = await game.centreOf('Congo');
  await page.mouse.move(congo.x, congo.y);
  await page.mouse.wheel(0, -320);
  await expect
    .poll(async () => ((await game.centreOf('Madagascar')).x - congo.x) / (before.x - congo.x))
    .toBeCloseTo(2, 1);
  await game.press('Show the whole map');
  await expect.poll(() => game.centreOf('Madagascar')).toEqual(before);
});

test('a turn is played by keyboard to a win, with its review', async ({ page }) => {
  const game = await RiskPage.open(
    page,
    onRing('human,random', 'r30 r1 r1 r1 r1 b1', { phase: reinforcing(1) }),
  );
  await game.territory('B').focus();
  await page.keyboard.press('ArrowLeft');
  await expect(game.territory('A')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(game.status).toContainText('Attack');
  for (const key of ['Enter', 'n', 'Enter']) {
    await page.keyboard.press(key);
    await expect(game.status).toContainText(/Attack from A|A → F/);
  }
  await button(page, 'All out').press('Enter');
  await expect(game.status).toContainText('You win!');
  await expect(page.getByRole('table', { name: 'Dice luck' }).getByRole('row')).toHaveCount(3);
  await game.press('Rematch');
  await expect(game.domination).toContainText('won 1');
});

test('cards are covered between humans, and the exchange goes once they are traded', async ({ page }) => {
  const game = await RiskPage.open(
    page,
    onRing('human,human', 'r1 r1 b1 b1 b1 b1', {
      ...HUMANS,
      phase: reinforcing(3),
      hands: [[A, B, C, 3, 4], []],
    }),
  );
  await expect(game.exchange).toContainText('You must trade');
  await expect(game.exchange).not.toContainText('Infantry');
  await game.choose('A');
  await expect(game.status).toContainText('you must trade a set first');
  await game.press('Show my cards');
  await game.exchange.getByRole('radio', { name: 'B' }).check();
  await game.press('Trade for 4 armies');
  await expect(game.exchange).toBeHidden();
  await expect(game.status).toContainText('Red: Place 7 armies');
  await expect(game.territory('B')).toHaveAccessibleName('B: Red, 3 armies');
});

test('a human defender is asked, until they choose always the most @moving @webgl', async ({ page }) => {
  const game = await RiskPage.open(page, onRing('human,human', 'r20 r1 b1 b1 b1 b20', HUMANS));
  await game.choose('F');
  await game.press('Roll');
  await expect(game.status).toHaveText(
    'Blue: Defend F Red attacks with 3 dice from A: 20 armies against your 20.',
  );
  await game.press('Always the most');
  await game.press('Roll');
  await expect(game.phase.getByText('Red attacked F')).toHaveCount(2);
  await game.agreed();
});

test('a file saved before the move-in goes on elsewhere with the same dice', async ({
  page,
  browser,
  site,
}) => {
  const match = onRing('human,benevolent', 'r40 r1 b1 b1 b9 b1');
  const game = await RiskPage.open(page, match);
  await game.choose('F');
  await game.press('All out');
  await expect(game.status).toContainText('Move into F');
  await game.press('Game');
  const save = await download(page, 'Export to a file');

  const elsewhere = await RiskPage.open(await browser.newPage({ baseURL: site.url }), { save });
  await elsewhere.press(/^Move in/);
  await expect(elsewhere.status).toContainText('Attack from F');
  await elsewhere.choose('E');
  await elsewhere.press('All out');
  await expect(elsewhere.status).toContainText('Move into E');
  match.play(attack(A, 5));
  match.playAll([{ type: 'occupy', armies: match.state.armies[A] }, attack(5, 4)]);
  expect((await elsewhere.stored()).snapshot).toEqual(match.state);
  await elsewhere.page.close();
});

test('a human can hand over a seat, and another can resign', async ({ page }) => {
  const game = await RiskPage.open(page, onRing('human,human', 'r3 r1 b1 b1 b1 b1', HUMANS));
  for (const name of ['Game', 'Hand my seat to the computer', 'Red', 'Benevolent']) await game.press(name);
  await expect(game.status).toContainText(/^Place \d+ armies/);
  await page.reload();
  for (const name of ['Game', 'Resign']) await game.press(name);
  await page
    .getByRole('dialog', { name: 'Resign your seat?' })
    .getByRole('button', { name: 'Resign' })
    .click();
  await expect(game.status).toHaveText('Red wins! Nobody else is still playing.');
});

test('the coach explains a move in every phase, and can play it', async ({ page }) => {
  const game = await RiskPage.open(
    page,
    onRing('human,benevolent', 'r9 b1 b40 r2 r6 b40', { phase: reinforcing(3) }),
  );
  const coach = page.getByRole('region', { name: 'Coach' });
  for (const [status, advice] of [
    ['Place 3 armies', /Place .* on A: you can then take West, worth 2 armies a turn/],
    ['Attack', /Attack B from A all out, to take West/],
    ['Move into B', /Move in \d+ arm/],
    ['Attack', /End your attacks: you have earned your card/],
    ['Fortify', /Move \d+ arm.* from|End your turn/],
  ]) {
    await expect(game.status).toContainText(status);
    await game.press('Hint');
    await expect(coach).toContainText(advice);
    await game.press('Do that');
    await expect(coach).toBeHidden();
  }
  expect((await game.stored()).help.hints).toBe(5);
});

test('a set is traded from the hand’s own dialog', async ({ page }) => {
  const game = await RiskPage.open(
    page,
    onRing('human,random', 'r3 r1 r1 b1 b1 b1', { phase: reinforcing(3), hands: [[0, 1, 2], []] }),
  );
  await game.press('Cards · 3');
  await page.getByRole('dialog').getByRole('button', { name: 'Trade for 4 armies' }).click();
  await expect(game.status).toContainText('Place 7 armies');
});
