import { Download } from 'lucide-preact';
import type { VNode } from 'preact';
import { dated, download } from '../../platform/files';
import { t } from '../../platform/language';

export function RecoveryCode({ code, done }: { readonly code: string; readonly done: () => void }): VNode {
  const save = (): void =>
    download(
      dated('recovery-code', 'txt'),
      new Blob([t('Parlour recovery code: {code}', { code }), '\n'], { type: 'text/plain' }),
    );
  return (
    <section class="stack" role="alert">
      <h2>{t('Your recovery code')}</h2>
      <p>{t('Write it down. It is shown only now, and it is the only way to reset a forgotten password.')}</p>
      <code class="recovery-code">{code}</code>
      <div class="row">
        <button type="button" class="button" onClick={save}>
          <Download size={18} /> {t('Save it as a file')}
        </button>
        <button type="button" class="button primary" onClick={done}>
          {t('Continue')}
        </button>
      </div>
    </section>
  );
}
