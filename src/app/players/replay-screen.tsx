import type { FunctionComponent, VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { readSave } from '../../logic/match/read-save';
import type { GameTypes } from '../../logic/match/rules';
import { refuse } from '../../logic/result';
import { ReplayCard } from '../../ui/players/replay-card';
import { Table } from '../../ui/table';
import type { ReplayProps } from '../entry';
import type { Game } from '../game';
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
    return read.ok ? new Viewing(game, { ...read.value, seats }) : read.reason;
  }, [game, record]);
  useLayoutEffect(() => (typeof viewing === 'string' ? undefined : () => viewing.close()), [viewing]);

  if (typeof viewing === 'string') {
    return (
      <main class="page">
        <p class="card fault" role="alert">
          This game cannot be replayed. {viewing}
        </p>
      </main>
    );
  }
  return (
    <Table board={<Board viewing={viewing} />} aspect={aspect}>
      <ReplayCard controls={viewing} />
      {Cards && <Cards viewing={viewing} />}
    </Table>
  );
}
