import { useSignal } from '@preact/signals';
import { FileUp } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { pickFile } from '../../platform/files';
import { t } from '../../platform/language';

interface PasteBoxProps {
  readonly label: string;
  readonly example: string;
  readonly rows: number;
  readonly read: (source: string | File) => void;
  /** Any other ways in. */
  readonly children?: ComponentChildren;
}

/** Takes pasted text, or a file. */
export function PasteBox({ label, example, rows, read, children }: PasteBoxProps): VNode {
  const text = useSignal('');
  return (
    <>
      <label class="field">
        <span class="eyebrow">{label}</span>
        <textarea
          rows={rows}
          spellcheck={false}
          autocapitalize="none"
          placeholder={example}
          onInput={(event) => (text.value = event.currentTarget.value)}
        />
      </label>
      <div class="row">
        <button type="button" class="button primary" onClick={() => read(text.value)}>
          {t('Use it')}
        </button>
        <button type="button" class="button" onClick={() => pickFile(read)}>
          <FileUp size={18} /> {t('From a file')}
        </button>
        {children}
      </div>
    </>
  );
}
