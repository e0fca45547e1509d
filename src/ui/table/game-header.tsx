import { BookOpen, Ellipsis, type LucideIcon } from 'lucide-preact';
import type { ComponentChildren, ComponentProps, VNode } from 'preact';
import { msg, type Message } from '../../logic/text/message';
import { t } from '../../platform/language';
import { showDialog } from '../dialogs/dialogs';
import { Header, HeaderButton } from '../shell/header';
import { SettingsButton } from '../shell/settings';

/** One entry of the Game menu. */
export interface GameAction {
  readonly icon: LucideIcon;
  readonly label: Message;
  readonly act: () => void;
  /** What holds the game up, if this would get it going. A table then offers it unasked. */
  readonly remedies?: Message;
}

interface GameHeaderProps {
  readonly title: string;
  readonly showRules: () => void;
  /** Null while there is no game on the table. */
  readonly actions: (() => readonly GameAction[]) | null;
  /** Where its first button leads, if not to the menu. */
  readonly back?: ComponentProps<typeof Header>['back'];
  /** What goes between the title and the buttons. */
  readonly lead?: ComponentChildren;
  readonly children?: ComponentChildren;
}

export function GameHeader({ title, showRules, actions, back, lead, children }: GameHeaderProps): VNode {
  return (
    <Header title={title} back={back}>
      {lead}
      <HeaderButton icon={BookOpen} label={t('Rules')} onClick={showRules} />
      <SettingsButton />
      {children}
      {actions && (
        <HeaderButton
          icon={Ellipsis}
          label={t('Game')}
          onClick={() => void showActions(msg('This game'), actions())}
        />
      )}
    </Header>
  );
}

/** Offers some actions in a dialog, and does the chosen one once it has closed. */
export async function showActions(title: Message, actions: readonly GameAction[]): Promise<void> {
  const chosen = await showDialog<() => void>(title, (choose) =>
    actions.map(({ icon: Icon, label, act }) => (
      <button key={t(label)} type="button" class="button" onClick={() => choose(act)}>
        <Icon size={20} /> {t(label)}
      </button>
    )),
  );
  chosen?.();
}
