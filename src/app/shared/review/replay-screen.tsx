import type { FunctionComponent, VNode } from 'preact';
import { useCallback, useLayoutEffect, useMemo } from 'preact/hooks';
import type { Display } from '../../../logic/match/presenter';
import { readSave } from '../../../logic/match/read-save';
import type { GameTypes } from '../../../logic/match/rules';
import type { Save } from '../../../logic/match/save';
import { refuse } from '../../../logic/result';
import { goInto, keepPlace, placeOf } from '../../../platform/navigation';
import type { StageScene } from '../../../scenes/stage/stage-scene';
import { ReviewButton } from '../../../ui/cards/ending';
import { CannotReplay, ReplayCard } from '../../../ui/players/replay-card';
import { Table } from '../../../ui/table/table';
import type { ReplayProps } from '../entry';
import type { Game } from '../game';
import { StageHost } from '../stage/stage-host';
import { Viewing } from './viewing';

export interface BoardProps<G extends GameTypes> {
  readonly viewing: Viewing<G>;
}

interface ReplayScreenProps<G extends GameTypes> extends ReplayProps {
  readonly game: Game<G>;
  readonly aspect: number;
  /** The game's stage, whose scene attaches itself to the viewing's presenter. */
  readonly Board: FunctionComponent<BoardProps<G>>;
  /** Any cards of the game's own. */
  readonly Cards?: FunctionComponent<BoardProps<G>>;
}

/** A board that is only a scene. `create` gives one that calls `placed` whenever it is laid out. */
export function sceneBoard<G extends GameTypes>(
  create: (view: G['view'], placed: () => void, save: Save<G>) => Promise<StageScene & Display<G>>,
): FunctionComponent<BoardProps<G>> {
  return function Board({ viewing }) {
    const attached = useCallback(async () => {
      const scene: StageScene & Display<G> = await create(
        viewing.shown.peek().view,
        () => viewing.presenter.attach(scene),
        viewing.save,
      );
      return scene;
    }, [viewing]);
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
  const viewing = useMemo(() => {
    const read = record === null ? refuse('Its moves are no longer stored.') : readSave(game, record);
    return read.ok ? new Viewing(game, { ...read.value, seats }, Number(placeOf('move') ?? 0)) : read.reason;
  }, [game, record]);
  useLayoutEffect(() => (typeof viewing === 'string' ? undefined : () => viewing.close()), [viewing]);

  if (typeof viewing === 'string') return <CannotReplay reason={viewing} />;
  const review = (): void => {
    keepPlace('move', viewing.move.peek());
    goInto(game.rules.id, { review: viewing.save.id });
  };
  return (
    <Table board={<Board viewing={viewing} />} aspect={aspect}>
      <ReplayCard controls={viewing} />
      <ReviewButton review={review} />
      {Cards && <Cards viewing={viewing} />}
    </Table>
  );
}
