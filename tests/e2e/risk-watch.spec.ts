import { playOn } from '../../src/logic/games/risk/bots/autoplay';
import { button, expect, framesAsked, test } from '../support/browser';
import { matchOf, reinforcing, ring } from '../support/risk';
import { RiskPage } from '../support/risk-page';

test('computers play by themselves, and pause, step, speed and skip change nothing @moving', async ({
  page,
}) => {
  const game = await RiskPage.start(page, 'map=three-isles&players=aggressive,random,benevolent');
  const played = async () => (await game.stored()).log.length;
  await expect.poll(played).toBeGreaterThan(2);
  await game.press('Pause');
  await expect.poll(() => framesAsked(page)).toBe(0);
  const paused = await played();
  await page.reload();
  await button(page, 'Resume').waitFor();
  await game.press('Step');
  await expect.poll(played).toBe(paused + 1);
  await game.agreed();
  expect(await played()).toBe(paused + 1);

  for (const name of ['Speed: 1×', 'Speed: 2×', 'Speed: 4×', 'Resume']) await game.press(name);
  await expect(game.phase).toContainText('Round');
  await game.press('Skip to the end');
  await expect(game.status).toContainText('wins!');
  await expect.poll(() => framesAsked(page)).toBe(0);
  await expect(page.getByRole('img', { name: /^(territories|armies) at the end/ })).toHaveCount(2);
  await game.agreed();
  const { start, seats, seed, log } = await game.stored();
  expect(log.map(({ move }) => move)).toEqual(playOn({ state: start, seats, seed, played: 0 }, 1e6));
});

test('skipping stops for a defence, and then goes on to the human’s turn', async ({ page }) => {
  const start = ring('r99 r99 b9 r99 r99 r99', { turn: 1, phase: reinforcing(3) });
  const match = matchOf('human,aggressive', { start });
  // The computer waits while the page is hidden, so here only the skip can move it.
  await page.addInitScript(() => Object.defineProperty(document, 'hidden', { value: true }));
  const game = await RiskPage.open(page, match);
  await game.press('Skip to my turn');
  await expect(game.status).toContainText('Defend B');
  await game.press('2 dice');
  await expect(game.status).toContainText(/^Place \d+ armies/);
  await expect(button(page, 'Skip to my turn')).toBeHidden();
});

test('two Cheaters are skipped to their draw, with legible numbers', async ({ page }) => {
  const game = await RiskPage.start(page, 'players=cheater,cheater');
  await game.press('Skip to the end');
  await expect(game.status).toHaveText('It’s a draw Nobody has won in 1,000 rounds.');
  await expect(game.map.getByRole('button', { name: /999,999 armies/ }).first()).toBeAttached();
});

test('skipped moves are not played out afterwards on the final position', async ({ page }) => {
  const game = await RiskPage.start(page, 'players=aggressive,aggressive');
  await game.press('Skip to the end');
  await expect(game.status).toContainText('wins!');
  await expect.poll(() => framesAsked(page)).toBe(0);
  await game.agreed();
});
