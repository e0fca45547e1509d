import { useSignal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import * as v from 'valibot';
import { parsedOrNull } from '../../logic/schema';
import { owner } from '../../platform/players/current-player';
import { localNote } from '../../platform/storage/local-notes';
import type { Reply } from '../../ui/players/form';

const note = localNote('recovery-code', () => sessionStorage);
const noteSchema = v.object({ owner: v.string(), code: v.string() });

/** A new recovery code, and the way to set it. The tab holds it for as long as its page is open, so a reload keeps it. */
export function useShownCode(): [code: string | null, show: (reply?: Reply) => void] {
  const shown = useSignal(parsedOrNull(noteSchema, note.read()));
  useLayoutEffect(() => () => note.erase(), []);
  const show = (reply?: Reply): void => {
    shown.value = reply?.code ? { owner: owner.peek(), code: reply.code } : null;
    if (shown.value) note.write(shown.value);
    else note.erase();
  };
  return [shown.value?.owner === owner.value ? shown.value.code : null, show];
}
