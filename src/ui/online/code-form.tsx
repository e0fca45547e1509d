import type { VNode } from 'preact';
import { readCode } from '../../logic/online/codes';
import type { Message } from '../../logic/text/message';
import { t } from '../../platform/language';
import { FaultLine } from '../forms/fault';
import { Form, TextField, type Answers, type Reply } from '../players/form';
import './waiting-room.css';

interface CodeFormProps {
  /** Why the last code led to no table, or why none would. */
  readonly fault: Message | null;
  readonly start: string;
  readonly find: (code: string) => void;
}

export function CodeForm({ fault, start, find }: CodeFormProps): VNode {
  const submit = async ({ text }: Answers): Promise<Reply> => {
    const code = readCode(text('code'));
    if (code.ok) find(code.value);
    return { faults: code.ok ? {} : { code: code.reason } };
  };
  return (
    <div class="stack code-form">
      {fault && <FaultLine text={fault} />}
      <p>{t('Type the code that the other screen shows, or scan its QR code with your camera.')}</p>
      <Form action={t('Find the table')} submit={submit}>
        <TextField name="code" label={t('Code')} autocomplete="off" start={start} autofocus />
      </Form>
      <p class="muted">{t('To invite others yourself, set up a game and choose “Other device”.')}</p>
    </div>
  );
}
