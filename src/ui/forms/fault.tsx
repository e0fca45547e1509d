import type { VNode } from 'preact';
import type { Message } from '../../logic/text/message';
import { t } from '../../platform/language';

/** What went wrong, to be said in place, and a second try if that might help. */
export interface Fault {
  readonly text: Message;
  readonly retry?: () => void;
}

export function FaultLine({ text, retry }: Fault): VNode {
  return (
    <>
      <p key={t(text)} class="fault" role="alert" ref={(line) => line?.scrollIntoView({ block: 'nearest' })}>
        {t(text)}
      </p>
      {retry && (
        <button type="button" class="button" onClick={retry}>
          {t('Try again')}
        </button>
      )}
    </>
  );
}
