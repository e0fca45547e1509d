import { BookOpen, Ellipsis, type LucideIcon } from 'lucide-preact';
import type { ComponentChildren, ComponentProps, VNode } from 'preact';
import { showDialog } from './dialogs';
import { Header, HeaderButton } from './header';
import { SettingsButton } from './settings';

/** One entry of the Game menu. */
export interface GameAction {
  readonly icon: LucideIcon;
  readonly label: string;
  readonly act: () => void;
}

interface GameHeaderProps {
  readonly title: string;
  readonly showRules: () => void;
  /** Null while there is no game on the table. */
  readonly actions: (() => readonly GameAction[]) | null;
  /** Where its first button leads, if not to the menu. */
  readonly back?: ComponentProps<typeof Header>['back'];
  readonly children?: ComponentChildren;
}

export function GameHeader({ title, showRules, actions, back, children }: GameHeaderProps): VNode {
  return (
    <Header title={title} back={back}>
      <HeaderButton icon={BookOpen} label="Rules" onClick={showRules} />
      <SettingsButton />
      {children}
      {actions && (
        <HeaderButton icon={Ellipsis} label="Game" onClick={() => void showActions('This game', actions())} />
      )}
    </Header>
  );
}

/** Offers some actions in a dialog, and does the chosen one once it has closed. */
export async function showActions(title: string, actions: readonly GameAction[]): Promise<void> {
  const chosen = await showDialog<() => void>(title, (choose) =>
    actions.map(({ icon: Icon, label, act }) => (
      <button key={label} type="button" class="button" onClick={() => choose(act)}>
        <Icon size={20} /> {label}
      </button>
    )),
  );
  chosen?.();
}
