import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { refuse, type Result } from '../../logic/result';
import type { Puzzle } from '../../logic/sudoku/generate';
import type { Digits } from '../../logic/sudoku/grid';
import { MAX_PUZZLE_BYTES, type Found } from '../../logic/sudoku/read';
import { readBytes, watchDrops } from '../../platform/files';
import { showDialog } from '../../ui/dialogs';
import { ImportForm, type ImportControls } from '../../ui/sudoku/import-form';
import { worker, WORKER_TROUBLE } from './setter';

/** What an import ends with: a puzzle, or the wish to type one in. */
export type Imported = Puzzle | 'typing';

const PAGE = 12;

/** Some givens as a puzzle that can be played, or why they are not one. */
export async function vet(givens: Result<Digits>): Promise<Result<Puzzle>> {
  if (!givens.ok) return givens;
  return worker
    .ask<Result<Puzzle>>((remote) => remote.checkPlayable(givens.value))
    .catch(() => refuse(WORKER_TROUBLE));
}

/** Asks for a puzzle, starting from some text or a file if there is one. A single sound puzzle needs no asking. */
export async function importPuzzle(source?: string | File): Promise<Imported | null> {
  const importer = new Importer();
  if (source !== undefined) await importer.load(source);
  const stopWatching = watchDrops(([file]) => importer.read(file));
  const ask = (answer: (imported: Imported) => void): VNode => {
    importer.outcome.subscribe((imported) => imported && answer(imported));
    return <ImportForm controls={importer} />;
  };
  const imported = importer.outcome.peek() ?? (await showDialog('Import a puzzle', ask));
  stopWatching();
  return imported;
}

class Importer implements ImportControls {
  readonly found = signal<readonly Found[]>([]);
  readonly total = signal(0);
  readonly fault = signal<string | null>(null);
  readonly outcome = signal<Imported | null>(null);

  read(source: string | File): void {
    void this.load(source);
  }

  pick(found: Found): void {
    void this.settle(
      found,
      `Puzzle ${this.found.peek().indexOf(found) + 1}, on line ${found.line}, cannot be played.`,
    );
  }

  typeIn(): void {
    this.outcome.value = 'typing';
  }

  async load(source: string | File): Promise<void> {
    const opening = `${typeof source === 'string' ? 'That' : `“${source.name}”`} cannot be played.`;
    const bytes = await readBytes(
      typeof source === 'string' ? new File([source], '') : source,
      MAX_PUZZLE_BYTES,
    );
    const read = bytes.ok
      ? await worker
          .ask<Result<number>>((remote) => remote.open(bytes.value))
          .catch(() => refuse(WORKER_TROUBLE))
      : bytes;
    const first = read.ok ? await puzzlesFrom(0) : [];
    this.total.value = read.ok ? read.value : 0;
    this.found.value = first.length > 1 ? first : [];
    this.fault.value = read.ok ? null : `${opening} ${read.reason}`;
    if (first.length === 1) await this.settle(first[0], opening);
  }

  showMore(): void {
    const shown = this.found.peek();
    void puzzlesFrom(shown.length).then(
      (more) => this.found.peek() === shown && (this.found.value = [...shown, ...more]),
    );
  }

  private async settle({ givens }: Found, opening: string): Promise<void> {
    const puzzle = await vet(givens);
    if (puzzle.ok) this.outcome.value = puzzle.value;
    else this.fault.value = `${opening} ${puzzle.reason}`;
  }
}

function puzzlesFrom(place: number): Promise<Found[]> {
  return worker.ask((remote) => remote.puzzles(place, PAGE)).catch(() => []);
}
