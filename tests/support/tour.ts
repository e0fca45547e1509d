import { withAccents } from '../../src/logic/text/pseudo';
import { button, chooseFile, expect } from './browser';
import { matchOf, ring } from './risk';

/** Finds some English with or without its accents, so that one list of stops serves both languages. */
export function containing(english) {
  return new RegExp(
    english
      .replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')
      .replace(/[a-z]/gi, (letter) => `[${letter}${withAccents(letter)}]`),
  );
}

export function exactly(english) {
  return new RegExp(`^${containing(english).source}$`);
}

/** A stop is the way there, by addresses, buttons and other steps, and then a button that shows that it has arrived. */
export async function goTo(page, stop) {
  for (const step of stop.slice(0, -1)) {
    if (typeof step === 'function') await step(page);
    else await (step.startsWith('#') ? visit(page, step) : button(page, exactly(step)).tap());
  }
  await expect(button(page, exactly(stop.at(-1)))).toBeVisible();
}

// A dialog closes by going back, which would otherwise land after the new address and undo it.
async function visit(page, address) {
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await page.goto(address);
}

export const type = (keys) => async (page) => {
  await page.getByRole('grid').waitFor();
  await page.keyboard.type(keys, { delay: 20 });
};

export const dialog = (name) => (page) => page.getByRole('dialog', { name: containing(name) }).waitFor();

export const choose = (name) => (page) => page.getByRole('radio', { name: exactly(name) }).tap();

export const open = (name, content, opener) => (page) => chooseFile(page, name, content, exactly(opener));

export const openRisk = (kinds, picture, position) =>
  open('game.json', JSON.stringify(matchOf(kinds, { start: ring(picture, position) }).save), 'Open a file');

export const see = (text) => (page) =>
  page.getByText(containing(text)).first().waitFor({ state: 'attached' });

export const fill = (label, text) => (page) => page.getByLabel(exactly(label)).fill(text);

export const press = (name) => (page) =>
  page
    .getByRole('button', { name: containing(name) })
    .first()
    .press('Enter');
