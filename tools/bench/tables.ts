import type { Page } from '@playwright/test';

/** A link to a game of each kind, and what to tap in it for a first move. */
export const TABLES: Readonly<
  Record<string, { readonly query: string; readonly firstMove: readonly string[] }>
> = {
  connect4: { query: 'opponent=perfect', firstMove: ['[aria-label^="Column 4, row 2"]'] },
  chess: { query: 'opponent=8', firstMove: ['[aria-label^="e2:"]', '[aria-label^="e4:"]'] },
  sudoku: {
    query: 'level=master',
    firstMove: ['[role=gridcell][aria-label$="empty"]', '.pad [aria-label="5"]'],
  },
  mastermind: {
    query: 'pegs=4',
    firstMove: [...[0, 1, 2, 3].map((peg) => `[aria-label="Peg ${peg}"]`), '.turn-card .primary'],
  },
  risk: {
    query: 'players=human,strategist,aggressive',
    firstMove: ['.map-mirror [aria-description^="Can"]'],
  },
};

export const MIRROR = '[role=gridcell], .map-mirror li button';

/** Goes to a page without loading the app again. */
export async function visit(page: Page, address: string): Promise<void> {
  await page.evaluate((hash) => (location.hash = hash), `#/${address}`);
}

export async function press(page: Page, name: string): Promise<void> {
  await page.getByRole('button', { name, exact: true }).click();
}

export async function tapOn(page: Page, selector: string): Promise<void> {
  const box = await page.locator(selector).first().boundingBox();
  if (box === null) throw new Error(`${selector} is not on the screen.`);
  await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
}

export async function sitDown(page: Page, game: string): Promise<void> {
  await visit(page, `${game}?${TABLES[game].query}`);
  await press(page, 'Start');
  await page.locator(MIRROR).first().waitFor({ state: 'attached' });
}
