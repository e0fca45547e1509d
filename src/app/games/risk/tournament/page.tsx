import { List } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { t } from '../../../../platform/language';
import { PlaybackView } from '../../../../ui/games/risk/tournament/playback-view';
import { Progress } from '../../../../ui/games/risk/tournament/progress';
import { HeaderButton } from '../../../../ui/shell/header';
import { GameHeader } from '../../../../ui/table/game-header';
import type { PageProps } from '../../../shared/entry';
import { showRules } from '../../../shared/rules-dialog';
import { TournamentController } from './controller';
import { MapStage } from './map-stage';
import { ReportScreen } from './report-screen';
import type { TournamentRun } from './run';
import { SetUpScreen } from './set-up-screen';

export function Page({ entry, query }: PageProps): VNode {
  const controller = useMemo(() => new TournamentController(), []);
  const screen = controller.screen.value;
  const shown = screen?.name === 'tournament' ? screen : null;
  useLayoutEffect(() => {
    void controller.enter(query);
    return () => controller.leave();
  }, [controller, query]);

  return (
    <>
      <GameHeader title={t('Tournament')} showRules={() => showRules(entry)} actions={null}>
        {shown && (
          <HeaderButton icon={List} label={t('All tournaments')} onClick={() => void controller.setUp()} />
        )}
      </GameHeader>
      {screen?.name === 'set-up' && <SetUpScreen {...screen} controller={controller} />}
      {shown?.run && <RunningScreen key={shown.run} run={shown.run} />}
      {shown?.run === null && <ReportScreen key={shown.report} {...shown} controller={controller} />}
    </>
  );
}

function RunningScreen({ run }: { readonly run: TournamentRun }): VNode {
  const { results } = run.report;
  const playback = run.playback.value;
  const done = run.done.value;
  if (playback === null) return <Progress done={done} total={results.total} cancel={() => run.finish()} />;
  return (
    <PlaybackView playback={playback} results={results} done={done} skip={() => run.skip()}>
      <MapStage playback={playback} />
    </PlaybackView>
  );
}
