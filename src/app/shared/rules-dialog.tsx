import { msg } from '../../logic/text/message';
import { showDialog } from '../../ui/dialogs/dialogs';
import type { GameEntry } from './entry';
import { reportMissingPart } from './loading';

export function showRules({ title, loadRules }: GameEntry): void {
  loadRules().then(
    ({ Rules }) => showDialog(msg('Rules of {title}', { title }), () => <Rules />),
    () => reportMissingPart('rules', msg('The rules could not be loaded.')),
  );
}
