import type { Page } from '@playwright/test';
import trees from '../../assets/mastermind/trees.json';
import { spaceName } from '../../src/logic/games/mastermind/score';
import { PRESETS } from '../../src/logic/games/mastermind/set-up';
import { evaluate } from '../../src/logic/games/mastermind/solver/evaluate';
import { STRATEGIES } from '../../src/logic/games/mastermind/solver/strategies';
import { english } from '../../src/logic/text/translator';
import { answers, inBrowser, timeWorkers } from './in-browser';
import { answerTime, type Figure } from './report';

const SPACES = [
  PRESETS.classic,
  PRESETS.usual,
  PRESETS.bulls,
  { pegs: 3, colours: 10, repeats: false },
  { pegs: 5, colours: 5, repeats: true },
];
const SECRETS = ['000000', '987654', '314159', '271828', '505050', '123321', '999998', '864200'];

function* totals(): Iterable<Figure> {
  for (const space of SPACES) {
    const [best, entropy, knuth] = STRATEGIES.map(
      (strategy) => [...evaluate(space, strategy, trees)].at(-1)?.total ?? 0,
    );
    const against = `entropy ${entropy}, knuth ${knuth}`;
    yield {
      name: `${english(spaceName(space))}, guesses in all`,
      measured: `best ${best}`,
      against,
      met: best <= Math.min(entropy, knuth),
    };
  }
}

async function* largestGame(page: Page): AsyncIterable<Figure> {
  await page.addInitScript(timeWorkers);
  await page.goto('#/mastermind?mode=computer&pegs=6&colours=10&repeats=on&tries=15');
  await page.getByRole('button', { name: 'Start' }).click();
  for (const secret of SECRETS) {
    await page.getByRole('button', { name: 'Peg 9' }).waitFor();
    await page.keyboard.type(`${secret}\n`);
    await page.getByRole('button', { name: 'Play again' }).click({ timeout: 120_000 });
  }
  yield answerTime('6 of 10 with repeats, each answer of the worker', await answers(page));
}

export async function* mastermindFigures(): AsyncIterable<Figure> {
  yield* totals();
  yield* inBrowser(largestGame);
}
