import type { VNode } from 'preact';
import { messageOf } from '../../logic/result';
import { t } from '../../platform/language';
import { goToMenu } from '../../platform/navigation';
import { Header } from './header';

export function NotFound({ path }: { readonly path: string }): VNode {
  return (
    <Trouble
      title={t('Not found')}
      text={t('Parlour has no page called “{path}”.', { path })}
      action={t('See the games')}
      act={goToMenu}
    />
  );
}

export function Broken({ error }: { readonly error: unknown }): VNode {
  const text = t(
    'This page could not be shown. Part of Parlour may have failed to arrive, so check the connection. Your games are kept. ({cause})',
    { cause: messageOf(error) },
  );
  return <Trouble title={t('Sorry')} text={text} action={t('Try again')} act={() => location.reload()} />;
}

interface TroubleProps {
  readonly title: string;
  readonly text: string;
  readonly action: string;
  readonly act: () => void;
}

function Trouble({ title, text, action, act }: TroubleProps): VNode {
  return (
    <>
      <Header title={title} />
      <main class="page">
        <div class="card stack">
          <p role="alert">{text}</p>
          <button type="button" class="button primary" onClick={act}>
            {action}
          </button>
        </div>
      </main>
    </>
  );
}
