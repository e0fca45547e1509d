import type { VNode } from 'preact';
import { another } from '../../../logic/games/mastermind/set-up';
import type { Mastermind } from '../../../logic/games/mastermind/types';
import { t } from '../../../platform/language';
import { isPortrait } from '../../../platform/orientation';
import { Mirror } from '../../../ui/games/mastermind/mirror';
import { Panel } from '../../../ui/games/mastermind/panel';
import { Table } from '../../../ui/table/table';
import { TIPS } from '../../../ui/games/mastermind/tips';
import { Ending } from '../../shared/play/ending';
import type { PageProps } from '../../shared/entry';
import { GamePage, type PlayProps } from '../../shared/game-page';
import { StageHost } from '../../shared/stage/stage-host';
import { MastermindController } from './controller';
import { mastermindGame } from './game';
import { ReviewScreen } from './review-screen';
import { SetUpScreen } from './set-up-screen';

export function Page(props: PageProps): VNode {
  return (
    <GamePage
      {...props}
      game={mastermindGame}
      tips={TIPS}
      Control={MastermindController}
      SetUp={SetUpScreen}
      Play={PlayScreen}
      Review={ReviewScreen}
    />
  );
}

function PlayScreen({ controller, lobby }: PlayProps<Mastermind, MastermindController>): VNode {
  const { session } = controller;
  const layout = controller.layout.value;
  const board = (
    <>
      <StageHost create={controller.createScene} />
      {layout && <Mirror controls={controller} layout={layout} />}
    </>
  );
  const again = (): void => void lobby.start(...another(session.save));
  // Upright, answering takes more room under the board than guessing does.
  const upright = session.match.state.source === 'in-mind' ? 0.8 : 0.6;
  return (
    <Table board={board} aspect={isPortrait.value ? upright : 0.75}>
      <Panel
        controls={controller}
        ending={<Ending session={session} lobby={lobby} again={t('Play again')} rematch={again} />}
      />
    </Table>
  );
}
