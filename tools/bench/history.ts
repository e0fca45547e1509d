import type { Page } from '@playwright/test';
import { connect4, DEFAULT_OPTIONS } from '../../src/logic/games/connect4/rules';
import { score } from '../../src/logic/games/connect4/score';
import { Match } from '../../src/logic/match/match';
import { Random } from '../../src/logic/match/random';
import type { Player } from '../../src/logic/match/players';
import { newSave } from '../../src/logic/match/save';
import { writeBackup } from '../../src/logic/players/backup';
import { resultOf } from '../../src/logic/players/result';
import { english } from '../../src/logic/text/translator';
import { inBrowser } from './in-browser';
import { quantile, type Figure } from './report';

const GAMES = 10_000;
const RUNS = 41;
const NAMES = ['Ann', 'Bob', 'Cy', 'Di'];

function backupOf(games: number): Buffer {
  const random = Random.fromSeed(1);
  const start = connect4.setUp(DEFAULT_OPTIONS, 1);
  if (!start.ok) throw new Error(english(start.reason));
  const records = new Map<string, unknown>();
  for (let game = 0; game < games; game++) {
    const seats = random
      .shuffled(NAMES)
      .slice(0, 2)
      .map((name): Player => ({ kind: 'human', name }));
    const match = new Match(
      connect4,
      newSave(connect4, { id: `g${game}`, now: 1.7e12 + game * 6e5, seed: 1, seats, start: start.value }),
    );
    while (match.save.outcome === null) match.play({ kind: 'drop', column: random.below(7) });
    const save = { ...match.save, score: score(match.save) };
    records.set(`save:${save.id}`, save).set(`result:${save.id}`, resultOf(save));
  }
  return Buffer.from(writeBackup(records, 0).join(''));
}

/** Marks when the menu has its scores or History its list, and times each write of a save to the end of its transaction. */
function instrument(): void {
  new MutationObserver((_, watcher) => {
    if (!document.querySelector('.welcome > div + div > *, [aria-label="Finished games"]')) return;
    performance.mark('open');
    watcher.disconnect();
  }).observe(document, { childList: true, subtree: true });
  const opened = Reflect.get(IDBDatabase.prototype, 'transaction');
  IDBDatabase.prototype.transaction = function (...how: Parameters<IDBDatabase['transaction']>) {
    const [start, transaction] = [performance.now(), opened.apply(this, how)];
    transaction.addEventListener('complete', () => performance.measure('stored', { start }));
    return transaction;
  };
}

async function opening(page: Page, route: string): Promise<number> {
  await page.goto('about:blank');
  await page.goto(route);
  const mark = await page.waitForFunction(() => performance.getEntriesByName('open').at(0)?.startTime);
  return (await mark.jsonValue()) ?? NaN;
}

/** A move and its undo, by turns. */
async function saving(page: Page, run: number): Promise<number> {
  await page.evaluate(() => performance.clearMeasures());
  await page.keyboard.press(run % 2 === 0 ? '4' : 'u');
  const measure = await page.waitForFunction(() => performance.getEntriesByName('stored').at(0)?.duration);
  await page.waitForTimeout(700);
  return (await measure.jsonValue()) ?? NaN;
}

/** The two devices take turns, so that whatever else the machine is doing slows both alike. */
async function compared(
  name: string,
  pages: readonly Page[],
  measure: (page: Page, run: number) => Promise<number>,
): Promise<Figure> {
  const times = pages.map((): number[] => []);
  for (let run = 0; run < RUNS; run++)
    for (const [place, page] of pages.entries()) times[place].push(await measure(page, run));
  const [empty, full] = times.map((some) => quantile(some, 0.5));
  return {
    name,
    measured: `${full.toFixed(1)} ms, against ${empty.toFixed(1)} ms with none`,
    against: 'at most 20% slower',
    met: full <= 1.2 * empty,
  };
}

async function* withManyGames(empty: Page, another: () => Promise<Page>): AsyncIterable<Figure> {
  const full = await another();
  const pages = [empty, full];
  for (const page of pages) await page.addInitScript(instrument);
  await full.goto('#/');
  const [chooser] = await Promise.all([
    full.waitForEvent('filechooser'),
    full.getByRole('button', { name: 'Restore a backup' }).click(),
  ]);
  await chooser.setFiles({ name: 'backup.json', mimeType: 'application/json', buffer: backupOf(GAMES) });
  await full
    .getByText(`Restored ${GAMES.toLocaleString('en-GB')} finished games.`)
    .waitFor({ timeout: 120_000 });

  const menu = async (page: Page): Promise<number> => {
    const time = await opening(page, '#/');
    await page.goto('about:blank');
    return time;
  };
  yield await compared('the menu opens, with 10,000 games', pages, menu);
  const history: number[] = [];
  for (let run = 0; run < 7; run++) history.push(await opening(full, '#/history'));
  const [median, slowest] = [quantile(history, 0.5), quantile(history, 1)];
  yield {
    name: 'History opens, from a cold page',
    measured: `median ${median.toFixed(0)} ms, slowest ${slowest.toFixed(0)} ms`,
    against: 'under 1000 ms',
    met: slowest < 1000,
  };

  for (const page of pages) {
    await page.goto('#/connect4?opponent=human');
    await page.getByRole('button', { name: 'Start' }).click();
    await page.getByRole('grid').waitFor();
  }
  yield await compared('a move is saved, with 10,000 games', pages, saving);
}

export function historySpeed(): AsyncIterable<Figure> {
  return inBrowser(withManyGames);
}
