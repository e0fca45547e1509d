import { ClipboardPaste } from 'lucide-preact';
import type { VNode } from 'preact';
import { chess, DEFAULT_OPTIONS } from '../../../logic/games/chess/rules';
import { optionsOf, readSetUp, seatsOf, setUpFault, type SetUp } from '../../../logic/games/chess/set-up';
import type { ChessGame, State } from '../../../logic/games/chess/types';
import { queryOf } from '../../../logic/match/link';
import { t } from '../../../platform/language';
import type { ChessScene, Seating } from '../../../scenes/games/chess/scene';
import { SetUpFields } from '../../../ui/games/chess/set-up';
import { useDroppedFiles } from '../../../ui/forms/dropping';
import { ReturnButton } from '../../../ui/shell/return-button';
import { SetUpForm } from '../../../ui/forms/set-up-form';
import { Table } from '../../../ui/table/table';
import { FollowingStage } from '../../shared/stage/following-stage';
import type { SetUpProps } from '../../shared/game-page';
import { useSetUp, type SetUpKind } from '../../shared/set-up/set-up';
import { importFile } from './files';

const KIND: SetUpKind<SetUp> = {
  game: chess.id,
  read: readSetUp,
  // A FEN is for one game, and would be a surprise at the next.
  write: (setUp) => queryOf({ ...setUp, fen: '', start: setUp.start === 'fen' ? 'usual' : setUp.start }),
  names: ({ first, second }) => [first, second],
  players: seatsOf,
};

export function SetUpScreen({ query, start, lobby, ...otherWays }: SetUpProps<ChessGame>): VNode {
  const { setUp, fields, linkFaults, settle } = useSetUp(KIND, query);
  const create = async (): Promise<ChessScene> => {
    const { ChessScene } = await import('../../../scenes/games/chess/scene');
    return new ChessScene(preview(setUp.peek()), seatingOf(setUp.peek()));
  };
  const follow = (scene: ChessScene): void => {
    scene.draw(preview(setUp.value));
    scene.seat(seatingOf(setUp.value));
  };
  useDroppedFiles(([file]) => void importFile(lobby, file));
  return (
    <Table board={<FollowingStage create={create} follow={follow} />} aspect={1} preview>
      <SetUpForm
        {...otherWays}
        openFile={(file) => void importFile(lobby, file)}
        linkFaults={linkFaults}
        fault={setUpFault(setUp.value)}
        start={() => start(optionsOf(setUp.value), settle())}
      >
        <SetUpFields {...fields} />
        <ReturnButton name="import" onClick={() => void importFile(lobby)}>
          <ClipboardPaste size={18} /> {t('Import a game to review')}
        </ReturnButton>
      </SetUpForm>
    </Table>
  );
}

// The usual start stands in for a FEN that cannot be used.
function preview(setUp: SetUp): State {
  const state = [optionsOf(setUp), DEFAULT_OPTIONS]
    .map((options) => chess.setUp(options, 0))
    .find((some) => some.ok);
  if (state === undefined) throw new Error('The usual start was refused.');
  return state.value;
}

function seatingOf({ opponent, white }: SetUp): Seating {
  return { bottom: opponent !== 'human' && white === 'second' ? 'black' : 'white', isFacing: false };
}
