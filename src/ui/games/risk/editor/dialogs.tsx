import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { RANDOM_SIZES } from '../../../../logic/games/risk/editor/random-map';
import { showDialog } from '../../../dialogs/dialogs';
import { Stepper } from '../../../forms/fields';

const USUAL_SIZE = 40;

const HELP = [
  [
    'Select (1)',
    'Tap a territory to edit it, and drag it to move it. Drag the sea to pan, and pinch or scroll to zoom.',
  ],
  ['Add (2)', 'Tap the map to add a territory to the chosen continent.'],
  [
    'Border (3)',
    'Tap two territories, or drag from one to the other, to join them. Do it again to part them.',
  ],
  ['Assign (4)', 'Tap territories to put them in the chosen continent.'],
  ['Faults', 'A territory at fault is marked “!”. Tap a fault to see where it is.'],
  [
    'Saving',
    'The draft is kept as you work. Save puts the map in your library, finished or not. Export gives you its Conquest file.',
  ],
  [
    'Keys',
    'The arrows go from territory to territory, and Enter taps one. A adds one, F2 renames it, Shift with an arrow moves it, and Delete deletes it. Ctrl+Z undoes, Ctrl+Y redoes, and Ctrl+S saves.',
  ],
];

export function showEditorHelp(): void {
  void showDialog('Making a map', () =>
    HELP.map(([topic, text]) => (
      <p key={topic}>
        <strong>{topic}.</strong> {text}
      </p>
    )),
  );
}

export function askWhereToSave(name: string): Promise<'same' | 'copy' | null> {
  return showDialog<'same' | 'copy'>('Save it first', (answer) => (
    <>
      <p>A map is played from the library, which has “{name}” without your changes.</p>
      <div class="row">
        <button type="button" class="button" onClick={() => answer('copy')}>
          Save a copy
        </button>
        <button type="button" class="button primary" onClick={() => answer('same')}>
          Save over it
        </button>
      </div>
    </>
  ));
}

export function askRandomSize(): Promise<number | null> {
  return showDialog<number>('A random map', (answer) => <SizeForm answer={answer} />);
}

function SizeForm({ answer }: { readonly answer: (size: number) => void }): VNode {
  const size = useSignal(USUAL_SIZE);
  return (
    <form class="stack" noValidate onSubmit={(event) => (event.preventDefault(), answer(size.value))}>
      <Stepper
        label="Territories"
        {...RANDOM_SIZES}
        value={size.value}
        onChange={(wanted) => (size.value = wanted)}
      />
      <p class="muted">
        From {RANDOM_SIZES.min} to {RANDOM_SIZES.max}. The classic world has 42.
      </p>
      <button type="submit" class="button primary">
        Make the map
      </button>
    </form>
  );
}
