import { useSignal, useSignalEffect } from '@preact/signals';
import type { VNode } from 'preact';
import { useCallback, useMemo } from 'preact/hooks';
import { LINE, shapeFault } from '../../logic/connect4/board';
import { connect4, DEFAULT_OPTIONS } from '../../logic/connect4/rules';
import { optionsOf, queryOf, readSetUp, seatsOf, type SetUp } from '../../logic/connect4/set-up';
import type { Connect4, State } from '../../logic/connect4/types';
import type { Connect4Scene } from '../../scenes/connect4/scene';
import { SetUpFields } from '../../ui/connect4/set-up';
import { SetUpForm } from '../../ui/set-up-form';
import { Table } from '../../ui/table';
import type { SetUpProps } from '../game-page';
import { openingChoices, rememberChoices } from '../last-set-up';
import { useSeats } from '../players/seats';
import { StageHost } from '../stage-host';

export function SetUpScreen({ query, start, ...otherWays }: SetUpProps<Connect4>): VNode {
  const choices = useMemo(() => openingChoices(connect4.id, query), [query]);
  const opening = useMemo(() => readSetUp(choices), [choices]);
  const setUp = useSignal(opening.setUp);
  const seats = useSeats(choices, [opening.setUp.red, opening.setUp.yellow], seatsOf(setUp.value));
  const scene = useSignal<Connect4Scene | null>(null);

  const createScene = useCallback(async () => {
    const { Connect4Scene } = await import('../../scenes/connect4/scene');
    return (scene.value = new Connect4Scene(emptyBoard(setUp.peek()), null));
  }, [scene, setUp]);
  useSignalEffect(() => scene.value?.draw(emptyBoard(setUp.value)));

  const begin = (): void => {
    rememberChoices(connect4.id, { ...queryOf(setUp.value), ...seats.query });
    start(optionsOf(setUp.value), seats.players);
  };
  return (
    <Table board={<StageHost create={createScene} />} aspect={1} preview>
      <SetUpForm
        {...otherWays}
        linkFaults={opening.faults}
        fault={shapeFault(optionsOf(setUp.value))}
        start={begin}
      >
        <SetUpFields
          seats={seats}
          setUp={setUp.value}
          change={(change) => (setUp.value = { ...setUp.value, ...change })}
        />
      </SetUpForm>
    </Table>
  );
}

// The shortest line fits every board, so there is a picture even while the chosen line does not.
function emptyBoard(setUp: SetUp): State {
  const { width, height } = optionsOf(setUp);
  const board = connect4.setUp({ ...DEFAULT_OPTIONS, width, height, line: LINE.min }, 0);
  if (!board.ok) throw new Error(board.reason);
  return board.value;
}
