import { Download, SquarePlus, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { t } from '../../platform/language';
import { IconButton } from '../forms/icon-button';
import { offerInstall } from '../shell/install-button';

export interface ReminderProps {
  readonly isBackupDue: boolean;
  /** Whether this is Safari on an iPad or an iPhone, which clears a site's data after a week away. */
  readonly isEvictable: boolean;
  readonly backUp: () => void;
  readonly putOff: () => void;
}

/** The line on the menu that says how to keep one's games safe. */
export function Reminder({ isBackupDue, isEvictable, backUp, putOff }: ReminderProps): VNode {
  return (
    <aside class="reminder" aria-label={t('Keep your games safe')}>
      <p>
        {isEvictable
          ? t('Safari may clear your games after seven days away, unless Parlour is on the Home Screen.')
          : t('Your games are on this device only. A backup keeps them safe.')}
      </p>
      {isEvictable && (
        <button type="button" class="button" onClick={() => void offerInstall()}>
          <SquarePlus size={18} /> {t('Add to Home Screen')}
        </button>
      )}
      {isBackupDue && (
        <button type="button" class="button" onClick={backUp}>
          <Download size={18} /> {t('Back up')}
        </button>
      )}
      <IconButton icon={X} label={t('Not now')} onClick={putOff} />
    </aside>
  );
}
