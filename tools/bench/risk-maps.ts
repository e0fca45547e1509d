import { existsSync, readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { randomMap } from '../../src/logic/games/risk/editor/random-map';
import { writeMapFile } from '../../src/logic/games/risk/map/write-map';
import { unwrap } from '../../src/logic/result';
import { inBrowser } from './in-browser';
import { figureOf, instrument, take } from './main-thread';
import { quantile, type Figure } from './report';
import { corpusMapPath, LARGEST } from './risk';
import { journey, markOpening, painted } from './risk-maps-journey';

const RUNS = 3;

interface Trial {
  readonly name: string;
  readonly file: Buffer;
  /** How long each opening may take, in milliseconds. */
  readonly limit: number;
  /** Whether a long task misses a target, or is only reported. */
  readonly mustNotBlock: boolean;
}

function randomFile(size: number): Buffer {
  return Buffer.from(unwrap(writeMapFile(randomMap(size, 1))));
}

function withoutPoints(file: Buffer): Buffer {
  return Buffer.from(file.toString('latin1').replace(/,\d+,\d+,/g, ',0,0,'), 'latin1');
}

function allBordering(size: number): Buffer {
  const names = Array.from({ length: size }, (_, place) => `T${place}`);
  const lines = names.map((name) => [name, 0, 0, 'X', ...names.filter((other) => other !== name)].join());
  return Buffer.from(`[Continents]\nX=1\n[Territories]\n${lines.join('\n')}`);
}

function trials(): Trial[] {
  const real = existsSync(corpusMapPath(LARGEST)) ? readFileSync(corpusMapPath(LARGEST)) : null;
  const largest = randomFile(2000);
  const large = { limit: 1000, mustNotBlock: true };
  return [
    { name: '255 territories, a random map', file: randomFile(255), ...large },
    ...(real
      ? [
          { name: '255 territories, a real map', file: real, ...large },
          { name: '255 territories, the same with no points', file: withoutPoints(real), ...large },
        ]
      : []),
    { name: '2,000 territories, a random map', file: largest, limit: 2000, mustNotBlock: false },
    {
      name: '2,000 territories, the same with no points',
      file: withoutPoints(largest),
      limit: 2000,
      mustNotBlock: false,
    },
    {
      name: '130 territories that all border each other',
      file: allBordering(130),
      limit: 3000,
      mustNotBlock: false,
    },
  ];
}

async function* measure(
  another: () => Promise<Page>,
  { name, file, limit, mustNotBlock }: Trial,
): AsyncIterable<Figure> {
  const steps = new Map<string, { times: number[]; tasks: number[] }>();
  for (let run = 0; run < RUNS; run++) {
    const page = await another();
    for (const script of [instrument, markOpening]) await page.addInitScript(script);
    for (const step of journey(page, 'large', file)) {
      const found = steps.get(step.name) ?? { times: [], tasks: [] };
      steps.set(step.name, found);
      await step.before?.();
      await take(page, 'long');
      await step.act();
      const took = await painted(page);
      if (step.isOpening) found.times.push(took);
      found.tasks.push(...(await take(page, 'long')));
    }
    await page.close();
  }
  for (const [step, { times, tasks }] of steps) {
    const [median, slowest] = [quantile(times, 0.5), quantile(times, 1)];
    if (times.length > 0)
      yield {
        name: `${name}, ${step}`,
        measured: `median ${median.toFixed(0)} ms, slowest ${slowest.toFixed(0)} ms`,
        against: `under ${limit} ms`,
        met: slowest < limit,
      };
    const blocking = figureOf(`${name}, ${step}`, tasks);
    yield mustNotBlock ? blocking : { ...blocking, against: 'no target', met: undefined };
  }
}

export function mapOpening(): AsyncIterable<Figure> {
  return inBrowser(async function* (_, another) {
    for (const trial of trials()) yield* measure(another, trial);
  });
}
