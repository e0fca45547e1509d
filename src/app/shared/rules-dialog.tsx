import { showDialog } from '../../ui/dialogs/dialogs';
import type { GameEntry } from './entry';
import { reportMissingPart } from './loading';

export function showRules({ title, loadRules }: GameEntry): void {
  loadRules().then(
    ({ Rules }) => showDialog(`Rules of ${title}`, () => <Rules />),
    () => reportMissingPart('rules', 'The rules'),
  );
}
