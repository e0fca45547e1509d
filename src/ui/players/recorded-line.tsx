import { CircleAlert, Trophy } from 'lucide-preact';
import type { VNode } from 'preact';
import { msg, type Message } from '../../logic/text/message';
import { t } from '../../platform/language';
import './players.css';

/** `text` is null while the store is being asked, and false if it does not have the game. */
export function RecordedLine({ text }: { readonly text: Message | false | null }): VNode {
  return (
    <p class={text === false ? 'recorded fault' : 'recorded'} aria-live="polite">
      {text === false ? <CircleAlert size={18} /> : <Trophy size={18} />}
      {text === false
        ? t('This game could not be stored, so it has earned nothing yet.')
        : t(text ?? msg('Saving…'))}
    </p>
  );
}
