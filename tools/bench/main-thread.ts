import type { Page } from '@playwright/test';
import type { Figure } from './report';

const LONG_TASK_MS = 50;

/** Marks each long task, each frame that the board is drawn in, and how many frames passed between a press and that. */
export function instrument(): void {
  new PerformanceObserver((list) => {
    for (const { startTime: start, duration } of list.getEntries())
      performance.measure('long', { start, duration });
  }).observe({ type: 'longtask' });
  let waited: number | null = null;
  const count = (): void => {
    if (waited === null) return;
    waited++;
    requestAnimationFrame(count);
  };
  const pressed = (): void => {
    waited = 0;
    requestAnimationFrame(count);
  };
  window.addEventListener('pointerdown', pressed, true);
  const clearRect = Reflect.get(CanvasRenderingContext2D.prototype, 'clearRect');
  CanvasRenderingContext2D.prototype.clearRect = function (...area): void {
    clearRect.apply(this, area);
    if (!this.canvas.isConnected) return;
    performance.mark('drawn');
    if (waited !== null) performance.measure('waited', { start: 0, duration: waited });
    waited = null;
  };
}

/** The durations of what has been marked since the last look. */
export function take(page: Page, name: string): Promise<number[]> {
  return page.evaluate((wanted) => {
    const durations = performance.getEntriesByName(wanted).map(({ duration }) => duration);
    performance.clearMarks(wanted);
    performance.clearMeasures(wanted);
    return durations;
  }, name);
}

export async function blocking(page: Page, name: string, work: () => Promise<void>): Promise<Figure> {
  await take(page, 'long');
  await work();
  return figureOf(name, await take(page, 'long'));
}

export function figureOf(name: string, tasks: readonly number[]): Figure {
  const longest = Math.max(0, ...tasks);
  const measured = longest === 0 ? `no task of ${LONG_TASK_MS} ms` : `a task of ${longest.toFixed(0)} ms`;
  return { name: `main thread, ${name}`, measured, against: 'none', met: longest === 0 };
}
