import { button, expect, storedSave, test } from '../support/browser';
import { Connect4Page } from '../support/connect4-page';

test('the form’s choices make the game, and are offered again', async ({ page }) => {
  await page.goto('#/connect4');
  await page.getByRole('radio', { name: 'Friend' }).check();
  await page.getByLabel('Yellow’s name').pressSequentially('<b>Bt 4</b>');
  await page.getByRole('radio', { name: '<b>Bt 4</b>' }).check();
  await page.getByText('Board and specials').click();
  await page.getByRole('switch').uncheck();
  await button(page, 'More columns').click();
  await page.getByRole('spinbutton', { name: 'Rows' }).fill('40');
  await button(page, 'Fewer counters in a line').click();
  await button(page, 'Start').click();

  await expect(page.getByRole('status')).toContainText('<b>Bt 4</b>’s move');
  await expect(page.getByRole('gridcell')).toHaveCount(8 * 12);
  await expect(button(page, 'Blitz')).toBeHidden();
  expect((await storedSave(page, 'connect4')).snapshot.line).toBe(3);

  await button(page, 'Game').click();
  await button(page, 'New game').click();
  await expect(page.getByText('8 × 12, three in a row, specials off')).toBeVisible();
});

test('a bad link is explained, and a line that does not fit cannot start', async ({ page }) => {
  await page.goto('#/connect4?opponent=wizard&width=4&height=4&line=5');
  await expect(page.getByRole('alert')).toHaveText([/opponent=wizard.*must be human/, /fit/]);
  await expect(button(page, 'Start')).toBeDisabled();
  await page.getByText('Board and specials').click();
  await button(page, 'More rows').click();
  await button(page, 'Start').click();
  await expect(new Connect4Page(page).status).toContainText('Your move');
});
