import { useSignal } from '@preact/signals';
import { ArchiveRestore, Download } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { msg, type Message } from '../../logic/text/message';
import { pickFile } from '../../platform/files';
import { t } from '../../platform/language';
import { askForPersistence, checkPersistence, isPersistent } from '../../platform/storage/persistence';
import { FaultLine } from '../forms/fault';
import { rich } from '../shell/rich-text';

/** What came of making or restoring a backup. What `failed` may work at a second try; a `refused` file will not. */
export interface BackupReport {
  readonly outcome: 'done' | 'failed' | 'refused';
  readonly text: Message;
}

interface BackupSectionProps {
  readonly backUp: () => Promise<BackupReport>;
  readonly restore: (file: File) => Promise<BackupReport>;
}

export function BackupSection({ backUp, restore }: BackupSectionProps): VNode {
  const told = useSignal<(BackupReport & { readonly retry?: () => void }) | null>(null);
  const tell = async (doing: Message, work: () => Promise<BackupReport>): Promise<void> => {
    told.value = { outcome: 'done', text: doing };
    const report = await work();
    told.value = report.outcome === 'failed' ? { ...report, retry: () => void tell(doing, work) } : report;
  };
  return (
    <section class="stack">
      <h2 class="eyebrow">{t('Backup')}</h2>
      <p>
        {t(
          'One file holds every player, game, map, report and setting. Restoring adds to what is here, and replaces nothing.',
        )}
      </p>
      <div class="row">
        <button type="button" class="button" onClick={() => void tell(msg('Making the backup…'), backUp)}>
          <Download size={18} /> {t('Back up')}
        </button>
        <button
          type="button"
          class="button"
          onClick={() => pickFile((file) => void tell(msg('Restoring…'), () => restore(file)))}
        >
          <ArchiveRestore size={18} /> {t('Restore a backup')}
        </button>
      </div>
      {told.value &&
        (told.value.outcome === 'done' ? (
          <p role="alert">{t(told.value.text)}</p>
        ) : (
          <FaultLine {...told.value} />
        ))}
      <Persistence />
    </section>
  );
}

function Persistence(): VNode {
  const wasRefused = useSignal(false);
  useEffect(() => void checkPersistence(), []);
  const ask = async (): Promise<void> => {
    await askForPersistence();
    wasRefused.value = true;
  };
  if (isPersistent.value === true)
    return (
      <p>
        {rich(
          '<strong>Persistent storage: granted.</strong> The browser will not clear Parlour’s data to make room.',
        )}
      </p>
    );
  return (
    <>
      <p>
        {isPersistent.value === null
          ? rich(
              '<strong>Persistent storage: not available here.</strong> The browser may clear Parlour’s data if it goes unused, so keep a backup.',
            )
          : rich(
              '<strong>Persistent storage: not granted.</strong> The browser may clear Parlour’s data if it goes unused, so keep a backup.',
            )}
      </p>
      {isPersistent.value === false &&
        (wasRefused.value ? (
          <p role="alert" class="muted">
            {t('The browser said no. It is likelier to agree once Parlour is installed.')}
          </p>
        ) : (
          <button type="button" class="button" onClick={() => void ask()}>
            {t('Ask the browser to keep it')}
          </button>
        ))}
    </>
  );
}
