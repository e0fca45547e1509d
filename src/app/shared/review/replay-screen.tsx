import type { FunctionComponent, VNode } from 'preact';
import { useCallback, useLayoutEffect, useMemo } from 'preact/hooks';
import type { Display } from '../../../logic/match/presenter';
import { readSave } from '../../../logic/match/read-save';
import type { GameTypes } from '../../../logic/match/rules';
import type { Save } from '../../../logic/match/save';
import { accept, refuse } from '../../../logic/result';
import { msg } from '../../../logic/text/message';
import { goInto, keepPlace, placeOf } from '../../../platform/navigation';
import type { StageScene } from '../../../scenes/stage/stage-scene';
import { ReviewButton } from '../../../ui/cards/ending';
import { CannotReplay, ReplayCard } from '../../../ui/players/replay-card';
import { Table } from '../../../ui/table/table';
import type { ReplayProps } from '../entry';
import type { Game } from '../game';
import { StageHost } from '../stage/stage-host';
import { ReplayController } from './replay-controller';

export interface BoardProps<G extends GameTypes> {
  readonly replay: ReplayController<G>;
}

interface ReplayScreenProps<G extends GameTypes> extends ReplayProps {
  readonly game: Game<G>;
  readonly aspect: number;
  /** The game's stage, whose scene attaches itself to the replay's presenter. */
  readonly Board: FunctionComponent<BoardProps<G>>;
  /** Any cards of the game's own. */
  readonly Cards?: FunctionComponent<BoardProps<G>>;
}

/** A board that is only a scene. `create` gives one that calls `placed` whenever it is laid out. */
export function sceneBoard<G extends GameTypes>(
  create: (view: G['view'], placed: () => void, save: Save<G>) => Promise<StageScene & Display<G>>,
): FunctionComponent<BoardProps<G>> {
  return function Board({ replay }) {
    const attached = useCallback(async () => {
      const scene: StageScene & Display<G> = await create(
        replay.shown.peek().view,
        () => replay.presenter.attach(scene),
        replay.save,
      );
      return scene;
    }, [replay]);
    return <StageHost create={attached} />;
  };
}

/** The replay of any game. */
export function ReplayScreen<G extends GameTypes>({
  game,
  record,
  seats,
  aspect,
  Board,
  Cards,
}: ReplayScreenProps<G>): VNode {
  const opened = useMemo(() => {
    const read = record === null ? refuse(msg('Its moves are no longer stored.')) : readSave(game, record);
    return read.ok
      ? accept(new ReplayController(game, { ...read.value, seats }, Number(placeOf('move') ?? 0)))
      : read;
  }, [game, record]);
  useLayoutEffect(() => (opened.ok ? () => opened.value.close() : undefined), [opened]);

  if (!opened.ok) return <CannotReplay reason={opened.reason} />;
  const replay = opened.value;
  const review = (): void => {
    keepPlace('move', replay.move.peek());
    goInto(game.rules.id, { review: replay.save.id });
  };
  return (
    <Table board={<Board replay={replay} />} aspect={aspect}>
      <ReplayCard controls={replay} />
      <ReviewButton review={review} />
      {Cards && <Cards replay={replay} />}
    </Table>
  );
}
