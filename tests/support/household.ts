import { button, expect } from './browser';

export const PASSWORD = 'correct horse';

/** Fills in a form by its labels, and submits it with Enter. */
export async function enter(page, answers) {
  const fields = Object.entries(answers).map(([label, text]) => [
    page.getByLabel(label, { exact: true }).filter({ visible: true }),
    text,
  ]);
  for (const [field, text] of fields) await field.fill(text);
  await fields.at(-1)[0].press('Enter');
}

/** Signs up, goes on to the menu, and returns the recovery code. */
export async function signUp(page, name, email) {
  await page.goto('#/signup');
  await enter(page, { Name: name, Email: email, Password: PASSWORD });
  const code = await page.locator('code').textContent();
  await button(page, 'Continue').click();
  await greeted(page, name);
  return code;
}

export async function addChild(page, name) {
  await page.goto('#/signup');
  await button(page, 'Make a child’s profile').click();
  await enter(page, { Name: name });
  await greeted(page, name);
}

export function greeted(page, name) {
  return expect(page.getByRole('region', { name: 'Players' })).toContainText(
    name === null ? 'Playing as a guest' : `Hello, ${name}`,
  );
}

/** Every key and value that the browser holds for the app, as text. */
export function everythingStored(page) {
  return page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const database = await done(indexedDB.open('parlour'));
    const store = database.transaction('keyvaluepairs').objectStore('keyvaluepairs');
    const records = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
    database.close();
    return JSON.stringify([
      records,
      Object.entries(localStorage),
      Object.entries(sessionStorage),
      document.cookie,
      location.href,
      history.state,
    ]);
  });
}
