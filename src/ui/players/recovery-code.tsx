import { Download } from 'lucide-preact';
import type { VNode } from 'preact';
import { dated, download } from '../../platform/files';

export function RecoveryCode({ code, done }: { readonly code: string; readonly done: () => void }): VNode {
  const save = (): void =>
    download(
      dated('recovery-code', 'txt'),
      new Blob([`Parlour recovery code: ${code}\n`], { type: 'text/plain' }),
    );
  return (
    <section class="stack" role="alert">
      <h2>Your recovery code</h2>
      <p>Write it down. It is shown only now, and it is the only way to reset a forgotten password.</p>
      <code class="recovery-code">{code}</code>
      <div class="row">
        <button type="button" class="button" onClick={save}>
          <Download size={18} /> Save it as a file
        </button>
        <button type="button" class="button primary" onClick={done}>
          Continue
        </button>
      </div>
    </section>
  );
}
