import { MonitorDown, Share, SquarePlus } from 'lucide-preact';
import type { VNode } from 'preact';
import { install, installed, type InstallRoute } from '../platform/install';
import { showDialog } from './dialogs';
import { HeaderButton } from './header';

export function InstallButton(): VNode | null {
  if (installed.value) return null;
  return <HeaderButton icon={MonitorDown} label="Install" onClick={() => void offerInstall()} />;
}

async function offerInstall(): Promise<void> {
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
            The installed app keeps its own games. To take one along, export it from its Game menu first.
          </p>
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
