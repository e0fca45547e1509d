import { Download, SquarePlus, X } from 'lucide-preact';
import type { VNode } from 'preact';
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
    <aside class="reminder" aria-label="Keep your games safe">
      <p>
        {isEvictable
          ? 'Safari may clear your games after seven days away, unless Parlour is on the Home Screen.'
          : 'Your games are on this device only. A backup keeps them safe.'}
      </p>
      {isEvictable && (
        <button type="button" class="button" onClick={() => void offerInstall()}>
          <SquarePlus size={18} /> Add to Home Screen
        </button>
      )}
      {isBackupDue && (
        <button type="button" class="button" onClick={backUp}>
          <Download size={18} /> Back up
        </button>
      )}
      <IconButton icon={X} label="Not now" onClick={putOff} />
    </aside>
  );
}
