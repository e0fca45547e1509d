import { readFileSync } from 'node:fs';
import { STANDARD_RULES } from '../../src/logic/games/risk/start-up';
import { button, chooseFile, expect, test } from '../support/browser';
import { RING_TEXT } from '../support/risk';
import { RiskPage } from '../support/risk-page';

test('the form’s choices make the game', async ({ page }) => {
  const game = new RiskPage(page);
  await page.goto('#/risk');
  await page.getByRole('combobox', { name: 'Map' }).selectOption('hundred-shires');
  await game.press('Remove player 3');
  await game.press('Add a player');
  await page.getByRole('combobox', { name: 'Player 4' }).selectOption('human');
  await page.getByLabel('Name of player 4').fill('<i>x</i>');
  await page.getByText('House rules').click();
  await page.getByRole('switch', { name: /^Round limit/ }).check();
  await page.getByRole('switch', { name: /^Fortify to/ }).check();
  await game.press('Start');
  await expect(game.map.getByRole('button')).toHaveCount(100);
  await expect(game.domination).toContainText(/Red.*Medium.*Easy.*<i>x<\/i>/);
  expect((await game.stored()).snapshot.house).toEqual({
    ...STANDARD_RULES,
    fortifyNeighboursOnly: true,
    roundLimit: 20,
  });
});

test('a map file is checked, drawn and played on', async ({ page }) => {
  const game = new RiskPage(page);
  await page.goto('#/risk?players=human,human,human');
  await chooseFile(page, 'broken.map', RING_TEXT.replace('B,F,D', 'B,F,<b>'), 'Map file');
  await expect(page.getByRole('dialog')).toContainText(
    'Line 6: “A” borders “<b>”, which the map does not have.',
  );
  await game.press('Close');
  await chooseFile(page, 'pair.map', '[Continents]\nX=1\n[Territories]\nA,0,0,X,B\nB,0,0,X,A', 'Map file');
  await expect(page.getByRole('alert')).toHaveText('pair has only 2 territories: too few for 3 players.');
  await expect(button(page, 'Start')).toBeDisabled();
  await chooseFile(page, 'Ring.map', RING_TEXT, 'Map file');
  await game.press('Start');
  await expect(game.status).toContainText('Place an army');
  await page.reload();
  await expect(game.map.getByRole('button')).toHaveCount(6);
  await game.agreed();
});

test('a foreign or damaged save leaves the current game alone', async ({ page }) => {
  const fixture = (name) => readFileSync(new URL(`../fixtures/${name}-v1.json`, import.meta.url), 'utf8');
  const game = await RiskPage.open(page, { save: JSON.parse(fixture('risk')) });
  for (const [content, reason] of [
    [fixture('connect4'), 'It belongs to another game (connect4).'],
    [
      fixture('risk').replaceAll('"owners":[', '"owners":[0,'),
      'It is damaged: start: the armies or cards do not fit the map.',
    ],
  ]) {
    await game.press('Game');
    await chooseFile(page, 'other.json', content);
    await expect(page.getByRole('alert')).toContainText(reason);
  }
  await expect(game.status).toContainText('Move into');
  const { house, ...rest } = JSON.parse(fixture('risk')).snapshot;
  expect((await game.stored()).snapshot).toMatchObject({ ...rest, house: { roundLimit: house.roundLimit } });
});
