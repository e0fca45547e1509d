import type { VNode } from 'preact';
import { LINE, shapeFault } from '../../../logic/games/connect4/board';
import { connect4, DEFAULT_OPTIONS } from '../../../logic/games/connect4/rules';
import { optionsOf, queryOf, readSetUp, seatsOf, type SetUp } from '../../../logic/games/connect4/set-up';
import type { Connect4, State } from '../../../logic/games/connect4/types';
import { Failure } from '../../../logic/result';
import type { Connect4Scene } from '../../../scenes/games/connect4/scene';
import { useLineInRules } from '../../../ui/games/connect4/line-in-rules';
import { SetUpFields } from '../../../ui/games/connect4/set-up';
import { SetUpForm } from '../../../ui/forms/set-up-form';
import { Table } from '../../../ui/table/table';
import { FollowingStage } from '../../shared/stage/following-stage';
import type { SetUpProps } from '../../shared/game-page';
import { useSetUp, type SetUpKind } from '../../shared/set-up/set-up';

const KIND: SetUpKind<SetUp> = {
  game: connect4.id,
  read: readSetUp,
  write: queryOf,
  names: ({ red, yellow }) => [red, yellow],
  players: seatsOf,
};

export function SetUpScreen({ query, start, ...otherWays }: SetUpProps<Connect4>): VNode {
  const { setUp, fields, linkFaults, settle } = useSetUp(KIND, query);
  const options = optionsOf(setUp.value);
  useLineInRules(options.line);
  const create = async (): Promise<Connect4Scene> => {
    const { Connect4Scene } = await import('../../../scenes/games/connect4/scene');
    return new Connect4Scene(emptyBoard(setUp.peek()), null);
  };
  const board = <FollowingStage create={create} follow={(scene) => scene.draw(emptyBoard(setUp.value))} />;
  return (
    <Table board={board} aspect={1} preview>
      <SetUpForm
        {...otherWays}
        linkFaults={linkFaults}
        fault={shapeFault(options)}
        start={() => start(options, settle())}
      >
        <SetUpFields {...fields} />
      </SetUpForm>
    </Table>
  );
}

// The shortest line fits every board, so there is a picture even while the chosen line does not.
function emptyBoard(setUp: SetUp): State {
  const { width, height } = optionsOf(setUp);
  const board = connect4.setUp({ ...DEFAULT_OPTIONS, width, height, line: LINE.min }, 0);
  if (!board.ok) throw new Failure(board.reason);
  return board.value;
}
