import { useSignal } from '@preact/signals';
import { Bookmark, BookmarkPlus, Compass, Download, FolderOpen, Plus, Trash2 } from 'lucide-preact';
import type { FunctionComponent, VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Query } from '../../logic/match/link';
import type { GameTypes } from '../../logic/match/rules';
import type { Player } from '../../logic/match/players';
import type { Save } from '../../logic/match/save';
import { msg } from '../../logic/text/message';
import { downloadJson, pickFile } from '../../platform/files';
import { t } from '../../platform/language';
import { GameHeader, type GameAction } from '../../ui/table/game-header';
import type { Tip } from '../../ui/table/guide';
import type { OtherWaysIn } from '../../ui/forms/set-up-form';
import type { PageProps } from './entry';
import { stamped, type Game } from './game';
import { GameGuide, useGuideShown } from './play/game-guide';
import { Lobby } from './lobby/lobby';
import { keepUnderName, showNamedGames } from './lobby/named-games';
import { showRules } from './rules-dialog';
import type { Session } from './play/session';

export interface SetUpProps<G extends GameTypes> extends OtherWaysIn {
  readonly query: Query;
  readonly lobby: Lobby<G>;
  readonly start: (options: G['options'], seats: readonly Player[], origin?: string) => void;
}

export interface PlayProps<G extends GameTypes, C> {
  readonly controller: C;
  readonly lobby: Lobby<G>;
}

export interface ReviewProps<G extends GameTypes> {
  readonly save: Save<G>;
  readonly lobby: Lobby<G>;
}

/** A game's own handling of a session. */
export interface Controller<G extends GameTypes> {
  readonly session: Session<G>;
  /** The game's own entries in the Game menu. */
  actions?(lobby: Lobby<G>): GameAction[];
  /** For a game that opens other files than its saves. */
  openFile?(file: File, lobby: Lobby<G>): void;
  /** For a game whose clock must stop when it is left. */
  pause?(isPaused: boolean): void;
  close(): void;
}

interface GamePageProps<G extends GameTypes, C> extends PageProps {
  readonly game: Game<G>;
  readonly tips: readonly Tip[];
  readonly Control: new (save: Save<G>) => C;
  readonly SetUp: FunctionComponent<SetUpProps<G>>;
  readonly Play: FunctionComponent<PlayProps<G, C>>;
  readonly Review: FunctionComponent<ReviewProps<G>>;
}

/** The page of any game: its header, over its set-up or its table. */
export function GamePage<G extends GameTypes, C extends Controller<G>>(props: GamePageProps<G, C>): VNode {
  const { entry, query, game, tips, Control, SetUp, Play, Review } = props;
  const lobby = useMemo(() => new Lobby(game), [game]);
  const isGuideShown = useGuideShown(entry.id);
  const controller = useSignal<C | null>(null);
  const screen = lobby.screen.value;

  useLayoutEffect(() => {
    void lobby.enter(query);
    return () => lobby.leave();
  }, [lobby, query]);

  useLayoutEffect(() => {
    const opened = screen?.name === 'game' ? new Control(screen.save) : null;
    controller.value = opened;
    return () => opened?.close();
  }, [screen, Control, controller]);

  const playing = screen?.name === 'game' ? controller.value : null;
  return (
    <>
      <GameHeader
        title={t(entry.title)}
        back={screen?.name === 'review' ? { label: t('Close the review'), onClick: screen.close } : undefined}
        showRules={() => showRules(entry)}
        actions={playing && (() => actionsOf(lobby, playing, () => (isGuideShown.value = true)))}
      />
      {playing && <Play key={playing} controller={playing} lobby={lobby} />}
      {playing && isGuideShown.value && (
        <GameGuide session={playing.session} tips={tips} isShown={isGuideShown} />
      )}
      {screen?.name === 'review' && <Review key={screen} save={screen.save} lobby={lobby} />}
      {screen?.name === 'set-up' && (
        <SetUp
          lobby={lobby}
          query={screen.query}
          progress={screen.unfinished && game.caption(screen.unfinished.snapshot, screen.unfinished.seats)}
          start={(options, seats, origin) => void lobby.start(options, seats, { origin })}
          resume={() => void lobby.resume()}
          showSaved={() => void showNamedGames(lobby)}
          openFile={(file) => void lobby.openFile(file)}
        />
      )}
    </>
  );
}

function actionsOf<G extends GameTypes>(
  lobby: Lobby<G>,
  controller: Controller<G>,
  showGuide: () => void,
): GameAction[] {
  const { session } = controller;
  const exportGame = (): void => downloadJson(lobby.game.rules.id, stamped(lobby.game, session.save));
  const setUp = (): void => {
    controller.pause?.(true);
    void lobby.setUp();
  };
  const open = (file: File): void =>
    controller.openFile ? controller.openFile(file, lobby) : void lobby.openFile(file);
  const guide = { icon: Compass, label: msg('Show the guide'), act: showGuide };
  const abandon = { icon: Trash2, label: msg('Abandon'), act: () => void lobby.abandon() };
  return [
    { icon: Plus, label: msg('New game'), act: setUp },
    {
      icon: BookmarkPlus,
      label: msg('Save under a name'),
      act: () => void keepUnderName(lobby, session.save),
    },
    { icon: Bookmark, label: msg('Saved games'), act: () => void showNamedGames(lobby) },
    { icon: Download, label: msg('Export to a file'), act: exportGame },
    { icon: FolderOpen, label: msg('Open a file'), act: () => pickFile(open) },
    ...(controller.actions?.(lobby) ?? []),
    ...(session.save.outcome === null ? [guide, abandon] : []),
  ];
}
