import { existsSync, readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { randomMap } from '../../src/logic/games/risk/editor/random-map';
import { writeMapFile } from '../../src/logic/games/risk/map/write-map';
import { inBrowser } from './in-browser';
import { quantile, type Figure } from './report';
import { corpusMapPath, LARGEST } from './risk';

const RUNS = 7;

/** Marks when a file is chosen, and when a map is next shown. */
function markOpening(): void {
  document.addEventListener('change', () => performance.mark('chosen'), true);
  new MutationObserver((changes) => {
    const added = changes.flatMap(({ addedNodes }) => [...addedNodes]);
    if (!added.some((node) => node instanceof Element && node.matches('.stage-canvas'))) return;
    requestAnimationFrame(() => setTimeout(() => performance.mark('shown')));
  }).observe(document, { childList: true, subtree: true });
}

async function timeOpening(page: Page, name: string, buffer: Buffer): Promise<number> {
  const shown = (count: number): Promise<unknown> =>
    page.waitForFunction((wanted) => performance.getEntriesByName('shown').length === wanted, count);
  await page.goto('about:blank');
  await page.goto('#/risk');
  await shown(1);
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.getByRole('button', { name: 'Map file' }).click(),
  ]);
  await chooser.setFiles({ name, buffer, mimeType: 'text/plain' });
  await shown(2);
  return page.evaluate(() => performance.measure('opening', 'chosen', 'shown').duration);
}

function withoutPoints(file: Buffer): Buffer {
  return Buffer.from(file.toString('latin1').replace(/,\d+,\d+,/g, ',0,0,'), 'latin1');
}

function allBordering(size: number): Buffer {
  const names = Array.from({ length: size }, (_, place) => `T${place}`);
  const lines = names.map((name) => [name, 0, 0, 'X', ...names.filter((other) => other !== name)].join());
  return Buffer.from(`[Continents]\nX=1\n[Territories]\n${lines.join('\n')}`);
}

async function* openings(page: Page): AsyncIterable<Figure> {
  const [random, real] = [writeMapFile(randomMap(255, 1)), corpusMapPath(LARGEST)];
  const files = {
    ...(random.ok && { 'a random map': Buffer.from(random.value) }),
    ...(existsSync(real) && {
      'a real map': readFileSync(real),
      'the same with no points': withoutPoints(readFileSync(real)),
    }),
  };
  await page.addInitScript(markOpening);
  for (const [name, file] of Object.entries(files)) {
    const times: number[] = [];
    for (let run = 0; run < RUNS; run++) times.push(await timeOpening(page, `${run} ${name}.map`, file));
    const [median, slowest] = [quantile(times, 0.5), quantile(times, 1)];
    yield {
      name: `255 territories, ${name}, from choosing the file to its picture`,
      measured: `median ${median.toFixed(0)} ms, slowest ${slowest.toFixed(0)} ms`,
      against: 'under 1000 ms',
      met: slowest < 1000,
    };
  }
  const dense = await timeOpening(page, 'dense.map', allBordering(130));
  yield {
    name: '130 territories that all border each other, from choosing the file to its picture',
    measured: `${dense.toFixed(0)} ms`,
    against: 'under 3000 ms',
    met: dense < 3000,
  };
}

export function mapOpening(): AsyncIterable<Figure> {
  return inBrowser(openings);
}
