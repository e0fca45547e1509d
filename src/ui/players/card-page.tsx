import type { ComponentChildren, VNode } from 'preact';
import { t } from '../../platform/language';
import { Header } from '../shell/header';
import './players.css';

interface CardPageProps {
  readonly title: string;
  readonly isWide?: boolean;
  readonly children: ComponentChildren;
}

/** A page that is one card. */
export function CardPage({ title, isWide, children }: CardPageProps): VNode {
  return (
    <>
      <Header title={title} />
      <main class="page">
        <div class={isWide ? 'card stack wide' : 'card stack'}>{children}</div>
      </main>
    </>
  );
}

export function OnThisDevice(): VNode {
  return (
    <p class="muted small">
      {t(
        'Accounts live on this device only. They keep a household’s scores apart, and do not protect against someone who holds the device’s files.',
      )}
    </p>
  );
}
