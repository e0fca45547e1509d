import { effect, signal, type Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import * as v from 'valibot';
import { accept } from '../../../logic/result';
import { control, NO_SELECTION, type Intent, type Selection } from '../../../logic/games/sudoku/controls';
import type { Puzzle } from '../../../logic/games/sudoku/generate';
import { CELLS, digitsOf, lineOf, type Digits } from '../../../logic/games/sudoku/grid';
import { viewOfGivens } from '../../../logic/games/sudoku/set-up';
import { counted } from '../../../logic/text/words';
import { localNote } from '../../../platform/storage/local-notes';
import type { Box } from '../../../scenes/stage/box';
import type { SudokuScene } from '../../../scenes/games/sudoku/scene';
import { TurnCard, type ShownRefusal } from '../../../ui/cards/turn';
import { confirmLoss } from '../../../ui/dialogs/dialogs';
import { attempt } from '../../../ui/shell/notices';
import type { Pencil } from '../../../ui/games/sudoku/controls';
import { Mirror } from '../../../ui/games/sudoku/mirror';
import { Pad } from '../../../ui/games/sudoku/pad';
import { Table } from '../../../ui/table/table';
import { StageHost } from '../../shared/stage/stage-host';
import { vet } from './importer';

const lineSchema = v.pipe(v.string(), v.length(81));
const BLANK: Digits = CELLS.map(() => 0);

/** A puzzle that is being copied from paper. It is noted down, so that going back or reloading loses nothing. */
export class Typist implements Pencil {
  private readonly note = localNote('sudoku-typing');
  readonly givens = signal(v.is(lineSchema, this.note.read()) ? digitsOf(String(this.note.read())) : BLANK);
  readonly selection = signal<Selection>({ ...NO_SELECTION, cell: 0 });
  readonly refusal = signal<ShownRefusal | null>(null);

  intend(intent: Intent): void {
    if (intent.type === 'notes' || intent.type === 'digit-first') return;
    const board = { digits: this.givens.peek(), givens: BLANK, revealed: [] };
    const { selection, move } = control(board, this.selection.peek(), intent);
    if (move) this.givens.value = board.digits.with(move.cell, move.digit);
    // Typing runs on from cell to cell, as it does along a line of text.
    const runsOn = intent.type === 'key' && selection.cell !== null;
    this.selection.value = { ...selection, cell: runsOn ? (selection.cell + 1) % 81 : (selection.cell ?? 0) };
    if (move) this.refusal.value = null;
    this.note.write(lineOf(this.givens.peek()));
  }

  clear(): void {
    this.givens.value = BLANK;
    this.selection.value = { ...NO_SELECTION, cell: 0 };
    this.note.erase();
  }
}

export function TypingScreen({
  typist,
  done,
}: {
  readonly typist: Typist;
  readonly done: (puzzle: Puzzle | null) => void;
}): VNode {
  const { scene, cells, create } = useMemo(() => stageFor(typist), [typist]);
  const view = viewOfGivens(typist.givens.value);
  useLayoutEffect(
    () =>
      effect(() => {
        scene.value?.draw(viewOfGivens(typist.givens.value));
        scene.value?.mark({ selection: typist.selection.value, lesson: null, isHidden: false });
      }),
    [scene, typist],
  );
  const finish = async (): Promise<void> => {
    const puzzle = await vet(accept(view.givens));
    if (puzzle.ok) done(puzzle.value);
    else typist.refusal.value = { text: puzzle.reason };
  };
  const clear = async (): Promise<void> => {
    if (await confirmLoss('Clear the grid?', 'What you have typed will be gone.', 'Clear it')) typist.clear();
  };
  const board = (
    <>
      <StageHost create={create} />
      {cells.value && <Mirror pencil={typist} view={view} box={cells.value} />}
    </>
  );
  return (
    <Table board={board} aspect={1}>
      <TurnCard
        icon={null}
        headline="Type in a puzzle"
        detail={`Tap a cell, then its digit. ${counted(view.givens.filter(Boolean).length, 'given')} so far.`}
        refusal={typist.refusal.value}
      >
        <div class="row">
          <button
            type="button"
            class="button primary"
            onClick={() => attempt('lobby', 'The puzzle could not be checked.', finish)}
          >
            Use it
          </button>
          <button type="button" class="button" onClick={() => void clear()}>
            Clear
          </button>
          <button type="button" class="button" onClick={() => done(null)}>
            Back
          </button>
        </div>
      </TurnCard>
      <div class="card sudoku-keys">
        <Pad pencil={typist} view={view} />
      </div>
    </Table>
  );
}

function stageFor(typist: Typist): {
  scene: Signal<SudokuScene | null>;
  cells: Signal<Box | null>;
  create: () => Promise<SudokuScene>;
} {
  const [scene, cells] = [signal<SudokuScene | null>(null), signal<Box | null>(null)];
  const create = async (): Promise<SudokuScene> => {
    const { SudokuScene } = await import('../../../scenes/games/sudoku/scene');
    return (scene.value = new SudokuScene(viewOfGivens(typist.givens.peek()), {
      tapped: (cell) => typist.intend({ type: 'tap', cell }),
      placed: (box) => (cells.value = box),
    }));
  };
  return { scene, cells, create };
}
