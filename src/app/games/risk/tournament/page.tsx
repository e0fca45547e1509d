import { List } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { GameHeader } from '../../../../ui/table/game-header';
import { HeaderButton } from '../../../../ui/shell/header';
import { Progress } from '../../../../ui/games/risk/tournament/progress';
import { Theatre } from '../../../../ui/games/risk/tournament/theatre';
import type { PageProps } from '../../../shared/entry';
import { showRules } from '../../../shared/rules-dialog';
import { MapStage } from './map-stage';
import { Organiser } from './organiser';
import { ReportScreen } from './report-screen';
import type { Run } from './run';
import { SetUpScreen } from './set-up-screen';

export function Page({ entry, query }: PageProps): VNode {
  const organiser = useMemo(() => new Organiser(), []);
  const screen = organiser.screen.value;
  useLayoutEffect(() => {
    void organiser.enter(query);
    return () => organiser.leave();
  }, [organiser, query]);

  return (
    <>
      <GameHeader title="Tournament" showRules={() => showRules(entry)} actions={null}>
        {screen && screen.name !== 'set-up' && (
          <HeaderButton icon={List} label="All tournaments" onClick={() => void organiser.setUp()} />
        )}
      </GameHeader>
      {screen?.name === 'set-up' && <SetUpScreen {...screen} organiser={organiser} />}
      {screen?.name === 'running' && <RunningScreen key={screen.run} run={screen.run} />}
      {screen?.name === 'report' && (
        <ReportScreen key={screen.report} report={screen.report} organiser={organiser} />
      )}
    </>
  );
}

function RunningScreen({ run }: { readonly run: Run }): VNode {
  const { results } = run.report;
  const [screening, done] = [run.screening.value, run.done.value];
  if (screening === null) return <Progress done={done} total={results.total} cancel={() => run.finish()} />;
  return (
    <Theatre screening={screening} results={results} done={done} skip={() => run.skip()}>
      <MapStage screening={screening} />
    </Theatre>
  );
}
