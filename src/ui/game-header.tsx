import { BookOpen, Download, Ellipsis, Plus, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { showDialog } from './dialogs';
import { Header, HeaderButton } from './header';
import { SettingsButton } from './settings';

/** What the Game menu offers. */
export interface GameActions {
  readonly newGame: () => void;
  readonly exportGame: () => void;
  /** Null once the game is over. */
  readonly abandon: (() => void) | null;
}

interface GameHeaderProps {
  readonly title: string;
  readonly showRules: () => void;
  /** Null while there is no game on the table. */
  readonly actions: (() => GameActions) | null;
}

export function GameHeader({ title, showRules, actions }: GameHeaderProps): VNode {
  return (
    <Header title={title}>
      <HeaderButton icon={BookOpen} label="Rules" onClick={showRules} />
      <SettingsButton />
      {actions && <HeaderButton icon={Ellipsis} label="Game" onClick={() => void showGameMenu(actions())} />}
    </Header>
  );
}

async function showGameMenu({ newGame, exportGame, abandon }: GameActions): Promise<void> {
  const chosen = await showDialog<() => void>('This game', (choose) => (
    <>
      <button type="button" class="button" onClick={() => choose(newGame)}>
        <Plus size={20} /> New game
      </button>
      <button type="button" class="button" onClick={() => choose(exportGame)}>
        <Download size={20} /> Export to a file
      </button>
      {abandon && (
        <button type="button" class="button" onClick={() => choose(abandon)}>
          <Trash2 size={20} /> Abandon
        </button>
      )}
    </>
  ));
  chosen?.();
}
