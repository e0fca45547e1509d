import { MonitorDown, Share, SquarePlus } from 'lucide-preact';
import type { VNode } from 'preact';
import { install, installed, type InstallRoute } from '../../platform/install';
import { showDialog } from '../dialogs/dialogs';
import { HeaderButton } from './header';

export function InstallButton(): VNode | null {
  if (installed.value) return null;
  return <HeaderButton icon={MonitorDown} label="Install" onClick={() => void offerInstall()} />;
}

export async function offerInstall(): Promise<void> {
  const route = await install();
  if (route !== null) await showDialog('Install Parlour', () => <Steps route={route} />);
}

function Steps({ route }: { readonly route: InstallRoute }): VNode {
  switch (route) {
    case 'ios':
      return (
        <>
          <ol class="stack">
            <li>
              Tap <Share size={18} /> <strong>Share</strong> in the browser’s toolbar.
            </li>
            <li>
              Choose <SquarePlus size={18} /> <strong>Add to Home Screen</strong>.
            </li>
            <li>
              Tap <strong>Add</strong>, then open Parlour once while you are online.
            </li>
          </ol>
          <p class="muted">
            Safari may clear a site’s games after seven days without a visit. On the Home Screen, Parlour
            keeps them. It starts empty there, so make a backup here first, under Settings, and restore it
            there.
          </p>
          {!isSecureContext && (
            <p class="muted">
              This address does not begin with <strong>https://</strong>, so it will open only while you can
              reach the computer that serves it.
            </p>
          )}
        </>
      );
    case 'needs-https':
      return (
        <p>
          Browsers install an app, and keep it for offline play, only from an address that begins with{' '}
          <strong>https://</strong>. You can still play here while you are connected.
        </p>
      );
    case 'browser-menu':
      return (
        <>
          <p>
            Open the browser’s menu and choose <strong>Install Parlour</strong>,{' '}
            <strong>Add to Home screen</strong> or <strong>Add to Dock</strong>.
          </p>
          <p class="muted">
            If there is no such choice, Parlour is installed already or this browser does not install apps.
          </p>
        </>
      );
  }
}
