import { useSignal } from '@preact/signals';
import { Bookmark, BookmarkPlus, Compass, Download, FolderOpen, Plus, Trash2 } from 'lucide-preact';
import type { FunctionComponent, VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { PlayTypes } from '../../logic/match/controls';
import { msg } from '../../logic/text/message';
import { downloadJson, pickFile } from '../../platform/files';
import { t } from '../../platform/language';
import { GameHeader, type GameAction } from '../../ui/table/game-header';
import type { GameDescription, Services } from './description';
import type { PageProps, ReplayProps } from './entry';
import { stamped } from './keep';
import { Lobby } from './lobby/lobby';
import { keepUnderName, showNamedGames } from './lobby/named-games';
import { GameGuide, useGuideShown } from './play/game-guide';
import { openLocalTable, type LocalTable } from './play/local-table';
import { ReplayScreen } from './review/replay-screen';
import { showRules } from './rules-dialog';

/** A game's pages, from its description. */
export function pagesOf<P extends PlayTypes, S extends Services<P>>(
  description: GameDescription<P, S>,
): { Page: FunctionComponent<PageProps>; Replay: FunctionComponent<ReplayProps> } {
  return {
    Page: (props) => <GamePage {...props} description={description} />,
    Replay: (props) => <ReplayScreen {...props} game={description.game} layout={description.replay} />,
  };
}

/** The page of any game: its header, over its set-up, its table or its review. */
function GamePage<P extends PlayTypes, S extends Services<P>>({
  entry,
  query,
  description,
}: PageProps & { readonly description: GameDescription<P, S> }): VNode {
  const { game, tips, SetUp, Play, Review } = description;
  const lobby = useMemo(() => new Lobby(game), [game]);
  const isGuideShown = useGuideShown(entry.id);
  const opened = useSignal<LocalTable<P, S> | null>(null);
  const screen = lobby.screen.value;

  useLayoutEffect(() => {
    void lobby.enter(query);
    return () => lobby.leave();
  }, [lobby, query]);

  useLayoutEffect(() => {
    const table = screen?.name === 'game' ? openLocalTable(description, screen.save) : null;
    opened.value = table;
    return () => table?.close();
  }, [screen, description, opened]);

  const table = screen?.name === 'game' ? opened.value : null;
  return (
    <>
      <GameHeader
        title={t(entry.title)}
        back={screen?.name === 'review' ? { label: t('Close the review'), onClick: screen.close } : undefined}
        showRules={() => showRules(entry)}
        actions={table && (() => actionsOf(description, table, lobby, () => (isGuideShown.value = true)))}
      />
      {table && <Play key={table} controller={table.controller} services={table.services} lobby={lobby} />}
      {table && isGuideShown.value && (
        <GameGuide game={entry.id} frame={table.controller.shown.value} tips={tips} isShown={isGuideShown} />
      )}
      {screen?.name === 'review' && <Review key={screen} save={screen.save} lobby={lobby} />}
      {screen?.name === 'set-up' && (
        <SetUp
          lobby={lobby}
          query={screen.query}
          progress={screen.unfinished && game.caption(screen.unfinished.snapshot, screen.unfinished.seats)}
          resume={() => void lobby.resume()}
          showSaved={() => void showNamedGames(lobby)}
          openFile={(file) => void lobby.openFile(file)}
        />
      )}
    </>
  );
}

function actionsOf<P extends PlayTypes, S extends Services<P>>(
  { game, isTimed, openFile, actions }: GameDescription<P, S>,
  { host, controller, services }: LocalTable<P, S>,
  lobby: Lobby<P>,
  showGuide: () => void,
): GameAction[] {
  const table = { controller, services, lobby };
  const exportGame = (): void => downloadJson(game.rules.id, stamped(game, host.save));
  const setUp = (): void => {
    if (isTimed?.(controller.latest.peek().view)) controller.pause(true);
    void lobby.setUp();
  };
  const open = (file: File): void => (openFile ? openFile(file, table) : void lobby.openFile(file));
  const guide = { icon: Compass, label: msg('Show the guide'), act: showGuide };
  const abandon = { icon: Trash2, label: msg('Abandon'), act: () => void lobby.abandon() };
  return [
    { icon: Plus, label: msg('New game'), act: setUp },
    {
      icon: BookmarkPlus,
      label: msg('Save under a name'),
      act: () => void keepUnderName(lobby, host.save),
    },
    { icon: Bookmark, label: msg('Saved games'), act: () => void showNamedGames(lobby) },
    { icon: Download, label: msg('Export to a file'), act: exportGame },
    { icon: FolderOpen, label: msg('Open a file'), act: () => pickFile(open) },
    ...(actions?.(table) ?? []),
    ...(host.save.outcome === null ? [guide, abandon] : []),
  ];
}
