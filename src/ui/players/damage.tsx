import { Download } from 'lucide-preact';
import type { VNode } from 'preact';
import type { Result } from '../../logic/result';
import { listOf, msg } from '../../logic/text/message';
import { downloadJson } from '../../platform/files';
import { t } from '../../platform/language';
import { damagedAccounts } from '../../platform/players/current-player';
import { readAgain } from '../../platform/storage/changes';
import { FaultLine } from '../forms/fault';

/** Says which accounts could not be opened, and how to get them back. */
export function DamagedAccounts(): VNode | null {
  const damaged = damagedAccounts.value;
  if (damaged.length === 0) return null;
  const names = [...new Set(damaged.map(({ name }) => name))].map(
    (name) => name ?? msg('one or more players'),
  );
  return (
    <p class="fault" role="alert">
      {t(
        'The record of {names} is damaged, and cannot be opened. The games are kept. To get them back, restore a backup under Settings, or sign up again with the same name.',
        { names: listOf(names) },
      )}
    </p>
  );
}

/** Says that some finished games, or all of them, are missing from a page. `read` is null until it is known. */
export function UnreadableResults({
  read,
}: {
  readonly read: Result<{ unreadable: unknown[] }> | null;
}): VNode | null {
  if (read?.ok === false) return <FaultLine text={read.reason} retry={readAgain} />;
  const records = read?.value.unreadable ?? [];
  if (records.length === 0) return null;
  return (
    <div class="list-head">
      <p class="fault" role="alert">
        {t(
          'This leaves out {count, plural, one {# finished game} other {# finished games}} whose record is damaged, or from a newer version of Parlour. Restoring a backup mends a damaged one.',
          { count: records.length },
        )}
      </p>
      <button type="button" class="button" onClick={() => downloadJson('unreadable-results', records)}>
        <Download size={18} /> {t('Export as found')}
      </button>
    </div>
  );
}
