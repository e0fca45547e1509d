import { MonitorDown, Share, SquarePlus } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { msg } from '../../logic/text/message';
import { install, installed, type InstallRoute } from '../../platform/install';
import { t } from '../../platform/language';
import { showDialog } from '../dialogs/dialogs';
import { HeaderButton } from './header';
import { rich } from './rich-text';

export function InstallButton(): VNode | null {
  if (installed.value) return null;
  return <HeaderButton icon={MonitorDown} label={t('Install')} onClick={() => void offerInstall()} />;
}

export async function offerInstall(): Promise<void> {
  const route = await install();
  if (route !== null) await showDialog(msg('Install Parlour'), () => <Steps route={route} />);
}

const ICONS = {
  share: (name: ComponentChildren): VNode => (
    <>
      <Share size={18} /> <strong>{name}</strong>
    </>
  ),
  add: (name: ComponentChildren): VNode => (
    <>
      <SquarePlus size={18} /> <strong>{name}</strong>
    </>
  ),
};

function Steps({ route }: { readonly route: InstallRoute }): VNode {
  switch (route) {
    case 'ios':
      return (
        <>
          <ol class="stack">
            <li>{rich('Tap <share>Share</share> in the browser’s toolbar.', {}, ICONS)}</li>
            <li>{rich('Choose <add>Add to Home Screen</add>.', {}, ICONS)}</li>
            <li>{rich('Tap <strong>Add</strong>, then open Parlour once while you are online.')}</li>
          </ol>
          <p class="muted">
            {t(
              'Safari may clear a site’s games after seven days without a visit. On the Home Screen, Parlour keeps them. It starts empty there, so make a backup here first, under Settings, and restore it there.',
            )}
          </p>
          {!isSecureContext && (
            <p class="muted">
              {rich(
                'This address does not begin with <strong>https://</strong>, so it will open only while you can reach the computer that serves it.',
              )}
            </p>
          )}
        </>
      );
    case 'needs-https':
      return (
        <p>
          {rich(
            'Browsers install an app, and keep it for offline play, only from an address that begins with <strong>https://</strong>. You can still play here while you are connected.',
          )}
        </p>
      );
    case 'browser-menu':
      return (
        <>
          <p>
            {rich(
              'Open the browser’s menu and choose <strong>Install Parlour</strong>, <strong>Add to Home screen</strong> or <strong>Add to Dock</strong>.',
            )}
          </p>
          <p class="muted">
            {t(
              'If there is no such choice, Parlour is installed already or this browser does not install apps.',
            )}
          </p>
        </>
      );
  }
}
