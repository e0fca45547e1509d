import { showDialog } from '../ui/dialogs';
import { notify } from '../ui/notices';
import type { GameEntry } from './entry';

export function showRules({ title, loadRules }: GameEntry): void {
  loadRules().then(
    ({ Rules }) => showDialog(`Rules of ${title}`, () => <Rules />),
    () =>
      notify('rules', {
        text: 'The rules could not be loaded. Check the connection, then reload.',
        actions: { Reload: () => location.reload() },
      }),
  );
}
