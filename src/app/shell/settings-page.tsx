import type { VNode } from 'preact';
import { BackupSection } from '../../ui/players/backup-section';
import { SettingsPage } from '../../ui/shell/settings';
import { backUp, restore } from '../players/backup';

export function Page(): VNode {
  return (
    <SettingsPage>
      <BackupSection backUp={backUp} restore={restore} />
    </SettingsPage>
  );
}
