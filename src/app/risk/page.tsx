import type { VNode } from 'preact';
import { matchScore, type Save } from '../../logic/match/save';
import { rematchOf } from '../../logic/risk/set-up';
import type { Risk } from '../../logic/risk/types';
import { Mirror } from '../../ui/risk/mirror';
import { RiskTable } from '../../ui/risk/table';
import { TIPS } from '../../ui/risk/tips';
import type { PageProps } from '../entry';
import { GamePage, type PlayProps } from '../game-page';
import { Recorded } from '../players/recorded';
import { StageHost } from '../stage-host';
import { RiskController } from './controller';
import { riskGame } from './game';
import { SetUpScreen } from './set-up-screen';

export function Page(props: PageProps): VNode {
  return (
    <GamePage
      {...props}
      game={riskGame}
      tips={TIPS}
      control={control}
      SetUp={SetUpScreen}
      Play={PlayScreen}
    />
  );
}

function control(save: Save<Risk>): RiskController {
  return new RiskController(save);
}

function PlayScreen({ controller, lobby }: PlayProps<Risk, RiskController>): VNode {
  const land = controller.land.value;
  const rematch = (): void => {
    const { save } = controller.session.match;
    const { options, seats } = rematchOf(save);
    void lobby.start(options, seats, { series: matchScore(save) });
  };
  return (
    <RiskTable
      controls={controller}
      recorded={<Recorded session={controller.session} />}
      rematch={rematch}
      newGame={() => void lobby.setUp()}
    >
      <StageHost create={controller.createScene} />
      {land && <Mirror controls={controller} anchors={land.anchors} framing={controller.framing} />}
    </RiskTable>
  );
}
