import type { VNode } from 'preact';
import { ServerField } from '../../ui/online/server-field';
import { BackupSection } from '../../ui/players/backup-section';
import { SettingsPage } from '../../ui/shell/settings';
import { backUp, restore } from '../players/backup';

export function Page(): VNode {
  return (
    <SettingsPage>
      <ServerField />
      <BackupSection backUp={backUp} restore={restore} />
    </SettingsPage>
  );
}
