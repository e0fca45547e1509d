import type { Page } from '@playwright/test';
import { Random } from '../../src/logic/match/random';
import { answers, inBrowser, timeWorkers } from './in-browser';
import { answerTime, type Figure } from './report';

const ANSWERS = 60;

async function answerTimes(page: Page, query: string): Promise<number[]> {
  const random = Random.fromSeed(1);
  await page.addInitScript(timeWorkers);
  await page.goto(`#/connect4?${query}`);
  await page.getByRole('button', { name: 'Start' }).click();
  await page.getByRole('grid').waitFor();

  const rematch = page.getByRole('button', { name: 'Rematch' });
  while ((await answers(page)).length < ANSWERS) {
    await page.waitForTimeout(1500);
    if (await rematch.isVisible()) await rematch.click();
    else await page.keyboard.press(String(1 + random.below(7)));
  }
  return answers(page);
}

export function connect4InBrowser(): AsyncIterable<Figure> {
  return inBrowser(async function* (page, another) {
    yield answerTime('7×6, expert answers in a worker', await answerTimes(page, 'opponent=expert'));
    yield answerTime(
      'perfect answers in a worker',
      await answerTimes(await another(), 'opponent=perfect'),
      2000,
    );
  });
}
