import { CircleAlert, Trophy } from 'lucide-preact';
import type { VNode } from 'preact';
import './players.css';

/** `text` is null while the store is being asked, and empty if it does not have the game. */
export function RecordedLine({ text }: { readonly text: string | null }): VNode {
  return (
    <p class={text === '' ? 'recorded fault' : 'recorded'} aria-live="polite">
      {text === '' ? <CircleAlert size={18} /> : <Trophy size={18} />}
      {text === '' ? 'This game could not be stored, so it has earned nothing yet.' : (text ?? 'Saving…')}
    </p>
  );
}
