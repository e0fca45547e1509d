import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { RANDOM_SIZES } from '../../../../logic/games/risk/editor/random-map';
import { msg } from '../../../../logic/text/message';
import { t } from '../../../../platform/language';
import { showDialog } from '../../../dialogs/dialogs';
import { Stepper } from '../../../forms/fields';
import { rich } from '../../../shell/rich-text';

const USUAL_SIZE = 40;

export function showEditorHelp(): void {
  void showDialog(msg('Making a map'), () => <Help />);
}

export function askWhereToSave(name: string): Promise<'same' | 'copy' | null> {
  return showDialog<'same' | 'copy'>(msg('Save it first'), (answer) => (
    <>
      <p>{t('A map is played from the library, which has “{name}” without your changes.', { name })}</p>
      <div class="row">
        <button type="button" class="button" onClick={() => answer('copy')}>
          {t('Save a copy')}
        </button>
        <button type="button" class="button primary" onClick={() => answer('same')}>
          {t('Save over it')}
        </button>
      </div>
    </>
  ));
}

export function askRandomSize(): Promise<number | null> {
  return showDialog<number>(msg('A random map'), (answer) => <SizeForm answer={answer} />);
}

function SizeForm({ answer }: { readonly answer: (size: number) => void }): VNode {
  const size = useSignal(USUAL_SIZE);
  return (
    <form class="stack" noValidate onSubmit={(event) => (event.preventDefault(), answer(size.value))}>
      <Stepper
        label={t('Territories')}
        steps={[t('Fewer territories'), t('More territories')]}
        {...RANDOM_SIZES}
        value={size.value}
        onChange={(wanted) => (size.value = wanted)}
      />
      <p class="muted">
        {t('From {min} to {max}. The classic world has 42.', {
          min: RANDOM_SIZES.min,
          max: RANDOM_SIZES.max,
        })}
      </p>
      <button type="submit" class="button primary">
        {t('Make the map')}
      </button>
    </form>
  );
}

function Help(): VNode {
  return (
    <>
      <p>
        {rich(
          '<strong>Select (1).</strong> Tap a territory to edit it, and drag it to move it. Drag the sea to pan, and pinch or scroll to zoom.',
        )}
      </p>
      <p>{rich('<strong>Add (2).</strong> Tap the map to add a territory to the chosen continent.')}</p>
      <p>
        {rich(
          '<strong>Border (3).</strong> Tap two territories, or drag from one to the other, to join them. Do it again to part them.',
        )}
      </p>
      <p>{rich('<strong>Assign (4).</strong> Tap territories to put them in the chosen continent.')}</p>
      <p>
        {rich('<strong>Faults.</strong> A territory at fault is marked “!”. Tap a fault to see where it is.')}
      </p>
      <p>
        {rich(
          '<strong>Saving.</strong> The draft is kept as you work. Save puts the map in your library, finished or not. Export gives you its Conquest file.',
        )}
      </p>
      <p>
        {rich(
          '<strong>Keys.</strong> The arrows go from territory to territory, and Enter taps one. A adds one, F2 renames it, Shift with an arrow moves it, and Delete deletes it. Ctrl+Z undoes, Ctrl+Y redoes, and Ctrl+S saves.',
        )}
      </p>
    </>
  );
}
