import type { VNode } from 'preact';
import { rematchOptions } from '../../../logic/games/connect4/set-up';
import type { Connect4 } from '../../../logic/games/connect4/types';
import { matchScore } from '../../../logic/match/save';
import { extent } from '../../../scenes/games/connect4/layout';
import { useLineInRules } from '../../../ui/games/connect4/line-in-rules';
import { Mirror } from '../../../ui/games/connect4/mirror';
import { Panel } from '../../../ui/games/connect4/panel';
import { ColumnValues } from '../../../ui/games/connect4/column-values';
import { Table } from '../../../ui/table/table';
import { TIPS } from '../../../ui/games/connect4/tips';
import { Ending } from '../../shared/play/ending';
import type { PageProps } from '../../shared/entry';
import { GamePage, type PlayProps } from '../../shared/game-page';
import { StageHost } from '../../shared/stage/stage-host';
import { Connect4Controller } from './controller';
import { connect4Game } from './game';
import { ReviewScreen } from './review-screen';
import { SetUpScreen } from './set-up-screen';

export function Page(props: PageProps): VNode {
  return (
    <GamePage
      {...props}
      game={connect4Game}
      tips={TIPS}
      Control={Connect4Controller}
      SetUp={SetUpScreen}
      Play={PlayScreen}
      Review={ReviewScreen}
    />
  );
}

function PlayScreen({ controller, lobby }: PlayProps<Connect4, Connect4Controller>): VNode {
  const { match } = controller.session;
  const { width, height } = extent(match.state);
  const [cells, columnValues] = [controller.cells.value, controller.columnValues.value];
  useLineInRules(match.state.line);
  const rematch = (): void => {
    const { start, seats } = match.save;
    void lobby.start(rematchOptions(start), seats, { series: matchScore(match.save) });
  };
  const board = (
    <>
      <StageHost create={controller.createScene} />
      {cells && <Mirror controls={controller} box={cells} />}
      {cells && columnValues && <ColumnValues columnValues={columnValues} box={cells} />}
    </>
  );
  return (
    <Table board={board} aspect={width / height}>
      <Panel
        controls={controller}
        ending={<Ending session={controller.session} lobby={lobby} rematch={rematch} />}
      />
    </Table>
  );
}
