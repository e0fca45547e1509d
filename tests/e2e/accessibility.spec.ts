import { readFileSync } from 'node:fs';
import axe from 'axe-core';
import { gridText } from '../../src/logic/games/sudoku/grid';
import { button, chooseFile, expect, PHONE, test } from '../support/browser';
import { A, B, C, matchOf, reinforcing, ring, RING_TEXT } from '../support/risk';
import { SOLUTION } from '../support/sudoku';

test.use({ ...PHONE, deviceScaleFactor: 1, isFirstVisit: true });

const type = (keys) => async (page) => {
  await page.getByRole('grid').waitFor();
  await page.keyboard.type(keys, { delay: 20 });
};
const restore = async (page) => {
  await chooseFile(page, 'backup.json', readFileSync('tests/fixtures/backup-v1.json'), 'Restore a backup');
  await page.getByText('Restored').waitFor();
};
const dialog = (name) => (page) => page.getByRole('dialog', { name }).waitFor();
const openTrade = (page) => {
  const position = { roles: ['human', 'human'], phase: reinforcing(3), hands: [[A, B, C], []] };
  const { save } = matchOf('human,human', { start: ring('r9 r1 r1 b1 b1 b1', position) });
  return chooseFile(page, 'game.json', JSON.stringify(save));
};
const renameMap = async (page) => {
  await page
    .getByText(/Saved to the library/)
    .first()
    .waitFor();
  await page.getByRole('radio', { name: 'Map', exact: true }).tap();
  await page.getByRole('textbox').first().fill('Renamed');
  await page.keyboard.press('Tab');
};
const openBrokenMap = (page) =>
  chooseFile(page, 'broken.map', RING_TEXT.replace('West,A,C', 'West,A,Nowhere'), 'Map file');
const signUp = async (page) => {
  for (const [label, text] of [
    ['Name', 'Kim'],
    ['Email', 'kim@example.com'],
    ['Password', 'a long one'],
  ])
    await page.getByLabel(label, { exact: true }).fill(text);
  await page.keyboard.press('Enter');
  await page
    .getByText(/recovery code/i)
    .first()
    .waitFor();
};

// Each stop is the way there, by addresses, buttons and other steps, and then a button that shows that it has arrived.
const TOURS = {
  'the menu and the players’ pages': [
    ['#/', 'Install'],
    ['Install', dialog('Install Parlour'), 'Close'],
    ['Close', '#/settings', restore, 'Back up'],
    [(page) => page.evaluate(() => localStorage.removeItem('parlour:backup-reminded')), '#/', 'Not now'],
    ['#/login', 'Sam'],
    ['#/scores', (page) => page.getByRole('table').waitFor(), 'Menu'],
    ['#/history', 'Export CSV'],
    ['Replay', 'Next move'],
    ['#/licences', (page) => page.getByText('## stockfish').waitFor(), 'Menu'],
    ['#/nowhere', 'See the games'],
    ['#/signup', 'I have an account'],
    [signUp, 'Menu'],
    ['#/account', (page) => page.getByRole('textbox').first().waitFor(), 'Menu'],
  ],
  'Connect 4 and the dialogs of every game': [
    ['#/connect4?opponent=human', 'Start'],
    ['Start', 'Hint', (page) => page.locator('.column-values').waitFor(), 'Skip the guide'],
    ['Rules', 'Close'],
    ['Close', 'Settings', 'Close'],
    ['Close', 'Game', 'Abandon'],
    ['Abandon', 'Keep it'],
    ['Keep it', 'Game', 'Save under a name', (page) => page.getByRole('textbox').waitFor(), 'Close'],
    ['Close', 'Game', 'Saved games', dialog('Saved games'), 'Close'],
  ],
  Chess: [
    ['#/chess?opponent=human&minutes=5&fen=k7/2P5/1K6/8/8/8/8/8', 'Start'],
    ['Import a game to review', 'Use it'],
    ['Close', 'Start', 'Rules', 'Close'],
    ['Close', 'Resign', 'Play on'],
    ['Play on', type('c8\n'), 'Queen'],
    ['Queen', 'Rematch'],
    ['Review', 'Next slip'],
  ],
  'Sudoku and Mastermind': [
    ['#/sudoku', 'Import', 'Use it'],
    ['Close', 'Start', 'Hint', 'Which technique?'],
    ['Game', 'Mark mistakes', dialog('Mark mistakes'), 'Close'],
    ['Close', 'Game', 'Share this puzzle', dialog('A link to this puzzle'), 'Close'],
    ['Close', 'Rules', 'Close'],
    [
      'Close',
      `#/sudoku?puzzle=${gridText(SOLUTION.with(0, 0))}`,
      'Start',
      'Replace',
      'Reveal',
      'Next puzzle',
    ],
    ['Review', 'Next move', 'Revealed 1'],
    ['#/mastermind', 'Daily code'],
    ['Start', type('0123\n'), 'Check'],
    ['Rules', 'Close'],
    [
      'Close',
      'Game',
      'Give up',
      (page) => button(page, 'Play on').waitFor(),
      'Give up',
      'Review',
      'Close the review',
    ],
    ['#/mastermind?mode=computer&scorer=player', 'Start', 'Answer'],
  ],
  Risk: [
    ['#/tournament', 'Shuffle'],
    ['Start', 'Pause', 'Skip to results'],
    ['Skip to results', 'Export CSV'],
    ['#/risk/editor?map=world', (page) => page.getByRole('button', { name: /^Peru/ }).press('Enter'), 'Move'],
    [(page) => page.getByRole('radio', { name: 'Map', exact: true }).tap(), 'Remove the picture'],
    ['#/risk', 'Library', 'Add files'],
    ['Close', 'Remove player 4'],
    ['Start', 'Place the rest for me'],
    ['Turns', 'Close'],
    ['Close', 'Rules', 'Close'],
  ],
  'Risk’s dialogs and review, and the editor’s dialogs': [
    ['#/risk', openTrade, 'Show my cards', 'Trade for 4 armies'],
    ['Cards · 3', dialog('Your cards'), 'Close'],
    ['Close', 'Game', 'Hand my seat to the computer', 'Red'],
    ['Red', 'Strategist'],
    ['Close', 'Game', 'Resign', 'Red', 'Keep it'],
    ['Resign', 'Rematch'],
    ['Review', 'Next move'],
    ['#/risk/editor?map=three-isles', 'Help', 'Close'],
    ['Close', 'Export', 'Make a copy'],
    ['Close', 'New or open', 'A random map', 'Make the map'],
    ['Close', 'Save', renameMap, 'Play this map', 'Save over it'],
    [
      'Close',
      '#/risk?map=world',
      openBrokenMap,
      (page) => page.getByRole('dialog').first().waitFor(),
      'Close',
    ],
  ],
};

// A dialog closes by going back, which would otherwise land after the new address and undo it.
async function visit(page, address) {
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await page.goto(address);
}

function crampedOn(page) {
  return page.locator('button:visible:not(.map-mirror *), a.button, [type=radio]').evaluateAll((controls) =>
    controls
      .filter((control) => {
        const { width, height, left, right } = control.getBoundingClientRect();
        const words = control.closest('.segments label')?.querySelector('span')?.offsetWidth ?? 0;
        return Math.min(width, height) < 43.5 || words > width + 1 || left < 0 || right > innerWidth;
      })
      .map((control) => control.outerHTML.slice(0, 200)),
  );
}

for (const [name, stops] of Object.entries(TOURS)) {
  test(`${name}: axe finds nothing, and every control fits a finger and the screen, with text at 200% too`, async ({
    page,
    context,
  }) => {
    await page.addInitScript(axe.source);
    const devtools = await context.newCDPSession(page);
    const textSize = async (standard) => {
      await devtools.send('Page.setFontSizes', { fontSizes: { standard } });
      await expect(page.locator('html')).toHaveCSS('font-size', `${standard}px`);
    };
    for (const stop of stops) {
      for (const step of stop.slice(0, -1)) {
        if (typeof step === 'function') await step(page);
        else await (step.startsWith('#') ? visit(page, step) : button(page, step).tap());
      }
      await expect(button(page, stop.at(-1))).toBeVisible();
      const { violations } = await page.evaluate(() =>
        window.axe.run({ resultTypes: ['violations'] }).then((found) => ({ violations: found.violations })),
      );
      expect
        .soft(
          violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
          String(stop),
        )
        .toEqual([]);
      await expect.poll(() => crampedOn(page), String(stop)).toEqual([]);
      await textSize(32);
      await expect.soft.poll(() => crampedOn(page), { message: `${String(stop)} at 200%` }).toEqual([]);
      await textSize(16);
    }
  });
}
