import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Sudoku } from '../../../logic/games/sudoku/types';
import { t } from '../../../platform/language';
import { PauseCover } from '../../../ui/table/pausing';
import { Mirror } from '../../../ui/games/sudoku/mirror';
import { Panel } from '../../../ui/games/sudoku/panel';
import { ResultCard } from '../../../ui/games/sudoku/result-card';
import { Table } from '../../../ui/table/table';
import { TIPS } from '../../../ui/games/sudoku/tips';
import { Ending } from '../../shared/play/ending';
import type { PageProps } from '../../shared/entry';
import { GamePage, type PlayProps } from '../../shared/game-page';
import { StageHost } from '../../shared/stage/stage-host';
import { SudokuController } from './controller';
import { sudokuGame } from './game';
import { ReviewScreen } from './review-screen';
import { SetUpScreen } from './set-up-screen';
import { makeAhead, startWhenMade, takePuzzle, worker } from './puzzle-maker';

export function Page(props: PageProps): VNode {
  useEffect(() => () => worker.close(), []);
  return (
    <GamePage
      {...props}
      game={sudokuGame}
      tips={TIPS}
      Control={SudokuController}
      SetUp={SetUpScreen}
      Play={PlayScreen}
      Review={ReviewScreen}
    />
  );
}

function PlayScreen({ controller, lobby }: PlayProps<Sudoku, SudokuController>): VNode {
  const { view, save } = controller.shown.value;
  const { level, checking } = view;
  const cells = controller.cells.value;
  useEffect(() => void makeAhead(level), [level]);
  const again = (): void =>
    startWhenMade(async () =>
      lobby.start({ ...(await takePuzzle(level)), source: 'new', checking }, save.seats),
    );
  const board = (
    <>
      <StageHost create={controller.createScene} />
      {controller.isPaused.value ? (
        <PauseCover carryOn={() => controller.pause(false)} />
      ) : (
        cells && <Mirror input={controller} view={view} box={cells} />
      )}
    </>
  );
  return (
    <Table board={board} aspect={1}>
      {view.outcome ? (
        <ResultCard view={view} played={controller.played}>
          <Ending session={controller.session} lobby={lobby} again={t('Next puzzle')} rematch={again} />
        </ResultCard>
      ) : (
        <Panel controls={controller} />
      )}
    </Table>
  );
}
