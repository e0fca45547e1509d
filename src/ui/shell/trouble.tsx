import type { VNode } from 'preact';
import { messageOf } from '../../logic/result';
import { goToMenu } from '../../platform/navigation';
import { Header } from './header';

export function NotFound({ path }: { readonly path: string }): VNode {
  return (
    <Trouble
      title="Not found"
      text={`Parlour has no page called “${path}”.`}
      action="See the games"
      act={goToMenu}
    />
  );
}

export function Broken({ error }: { readonly error: unknown }): VNode {
  const text = `This page could not be shown. Part of Parlour may have failed to arrive, so check the connection. Your games are kept. (${messageOf(error)})`;
  return <Trouble title="Sorry" text={text} action="Try again" act={() => location.reload()} />;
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
