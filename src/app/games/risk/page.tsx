import type { VNode } from 'preact';
import { matchScore } from '../../../logic/match/save';
import { rematchOf } from '../../../logic/games/risk/set-up';
import type { Risk } from '../../../logic/games/risk/types';
import { t } from '../../../platform/language';
import { Mirror } from '../../../ui/games/risk/mirror';
import { RiskTable } from '../../../ui/games/risk/table';
import { TIPS } from '../../../ui/games/risk/tips';
import { Ending } from '../../shared/play/ending';
import type { PageProps } from '../../shared/entry';
import { GamePage, type PlayProps } from '../../shared/game-page';
import { StageHost } from '../../shared/stage/stage-host';
import { RiskController } from './controller';
import { riskGame } from './game';
import { ReviewScreen } from './review-screen';
import { SetUpScreen } from './set-up-screen';

export function Page(props: PageProps): VNode {
  return (
    <GamePage
      {...props}
      game={riskGame}
      tips={TIPS}
      Control={RiskController}
      SetUp={SetUpScreen}
      Play={PlayScreen}
      Review={ReviewScreen}
    />
  );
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
      ending={<Ending session={controller.session} lobby={lobby} rematch={rematch} />}
    >
      <StageHost create={controller.createScene} />
      {land && <Mirror controls={controller} anchors={land.anchors} framing={controller.framing} />}
      {land?.undrawn && <p class="map-title">{t('Too many borders to draw: the longest have no lane.')}</p>}
    </RiskTable>
  );
}
