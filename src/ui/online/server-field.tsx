import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { accept } from '../../logic/result';
import { msg, sentences, type Message } from '../../logic/text/message';
import { t } from '../../platform/language';
import { ownServer, probe, readServerAddress } from '../../platform/online/server';
import { changeSettings, settings } from '../../platform/settings';
import { Form, TextField, type Answers, type Reply } from '../players/form';

/** Where Settings takes the address of the server for games across devices. */
export function ServerField(): VNode {
  const outcome = useSignal<Message | null>(null);
  const submit = async ({ text }: Answers): Promise<Reply> => {
    outcome.value = null;
    const address = text('server').trim() === '' ? accept('') : readServerAddress(text('server'));
    if (!address.ok) return { faults: { server: address.reason } };
    await changeSettings({ server: address.value });
    const server = address.value || ownServer();
    const answer = await probe(server);
    if (!answer.ok) return { faults: { server: sentences(msg('Saved.'), answer.reason) } };
    outcome.value = msg('Saved. A Parlour server answers at {server}.', { server });
    return { faults: {} };
  };
  return (
    <section class="stack">
      <h2 class="eyebrow">{t('Play across devices')}</h2>
      <p class="muted">{t('Leave this empty to use the server that this page came from.')}</p>
      <Form
        action={t('Use this server')}
        submit={submit}
        success={outcome.value ? t(outcome.value) : undefined}
        isQuiet
      >
        <TextField
          name="server"
          label={t('Server’s address')}
          autocomplete="url"
          start={settings.value.server}
        />
      </Form>
    </section>
  );
}
