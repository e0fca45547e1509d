import type { ReadonlySignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { encode } from 'uqr';
import { spacedCode } from '../../logic/online/codes';
import type { TableInfo } from '../../logic/online/wire';
import { msg } from '../../logic/text/message';
import { t } from '../../platform/language';
import { showDialog } from '../dialogs/dialogs';
import { Link } from '../dialogs/link-dialog';
import { rich } from '../shell/rich-text';
import './waiting-room.css';

export interface InvitationProps {
  readonly code: string;
  readonly link: string;
  /** False if the server listens to its own computer alone. */
  readonly isReachable: boolean;
}

const OPEN_TO_NETWORK = 'parlour serve --host 0.0.0.0';
const OPEN_FROM_CLONE = 'npm start -- --host 0.0.0.0';

/** The three ways to a table: a QR code, a code to read aloud, and a link. */
export function Invitation({ code, link, isReachable }: InvitationProps): VNode {
  return (
    <div class="stack invitation">
      {!isReachable && <OnlyHere />}
      <div class="ways-in">
        <QrCode link={link} isFaint={!isReachable} />
        <div>
          <p class="muted">{t('Scan the square, or press Join on the menu and type this code.')}</p>
          <p class="table-code" translate={false}>
            {spacedCode(code)}
          </p>
        </div>
      </div>
      <Link link={link} label={t('Invitation')} isQuiet />
    </div>
  );
}

export function showInvitation(invitation: InvitationProps): void {
  void showDialog(msg('Invite someone to watch'), () => (
    <>
      <p>{t('Whoever opens this sees the board, and nobody’s cards or code.')}</p>
      <Invitation {...invitation} />
    </>
  ));
}

/** Shows a seat's private link, until it has been used. */
export function showSeatLink(
  invitation: InvitationProps,
  seatKey: string,
  people: SeatLinkProps['people'],
): void {
  void showDialog<null>(msg('Move the seat'), (answer) => (
    <SeatLink {...invitation} {...{ seatKey, people }} close={() => answer(null)} />
  ));
}

interface SeatLinkProps extends InvitationProps {
  readonly seatKey: string;
  readonly people: ReadonlySignal<TableInfo | null>;
  readonly close: () => void;
}

function SeatLink({ link, isReachable, seatKey, people, close }: SeatLinkProps): VNode {
  const privateLink = `${link}?seat=${seatKey}`;
  const isUsed = !people.value?.seats.some(({ key }) => key === seatKey);
  useEffect(() => (isUsed ? close() : undefined), [isUsed]);
  return (
    <div class="stack invitation">
      <p>
        {t(
          'Open this on the other device. It works once, and whoever opens it takes the seat, so keep it to yourself.',
        )}
      </p>
      {!isReachable && <OnlyHere />}
      <QrCode link={privateLink} isFaint={!isReachable} />
      <Link link={privateLink} label={t('Private link')} />
    </div>
  );
}

function OnlyHere(): VNode {
  return (
    <p class="only-here" role="note">
      {rich(
        '<strong>Only this computer can open it for now.</strong> To let other devices on your network in, stop Parlour and run <code>{command}</code>, or in its folder <code>{script}</code>. This table will still be here.',
        { command: OPEN_TO_NETWORK, script: OPEN_FROM_CLONE },
      )}
    </p>
  );
}

function QrCode({ link, isFaint }: { readonly link: string; readonly isFaint: boolean }): VNode {
  const { size, data } = useMemo(() => encode(link, { ecc: 'M', border: 3 }), [link]);
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg
      class={isFaint ? 'qr faint' : 'qr'}
      role="img"
      aria-label={t('QR code')}
      viewBox={`0 0 ${size} ${size}`}
    >
      <path d={squares.join('')} />
    </svg>
  );
}
