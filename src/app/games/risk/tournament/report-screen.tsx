import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useCallback, useLayoutEffect, useMemo } from 'preact/hooks';
import { csvOf } from '../../../../logic/games/risk/tournament/files';
import { linkQuery } from '../../../../logic/games/risk/tournament/settings';
import { downloadCsv, downloadJson } from '../../../../platform/files';
import { linkTo, pushLayer } from '../../../../platform/navigation';
import { ReportPage } from '../../../../ui/games/risk/tournament/report';
import { Theatre } from '../../../../ui/games/risk/tournament/theatre';
import { useLoaded } from '../../../shared/loading';
import { BUILT_IN_MAPS } from '../built-in-maps';
import type { Report } from './archive';
import { MapStage } from './map-stage';
import type { Organiser } from './organiser';
import { Screening } from './screening';

export function ReportScreen({
  report,
  organiser,
}: {
  readonly report: Report;
  readonly organiser: Organiser;
}): VNode {
  const { tournament, results } = report;
  const replay = useSignal<{ readonly index: number; readonly close: () => void } | null>(null);
  const query = linkQuery(tournament.settings, BUILT_IN_MAPS);
  // A replay is a layer, so that Back returns to the report. It also goes if the report does.
  useLayoutEffect(() => () => replay.peek()?.close(), [replay]);
  if (replay.value) return <Replay report={report} {...replay.value} />;
  return (
    <ReportPage
      results={results}
      link={query && linkTo('tournament', query)}
      replay={(index) => (replay.value = { index, close: pushLayer(() => (replay.value = null)) })}
      exportCsv={() => downloadCsv('tournament', csvOf(results))}
      exportFile={() => downloadJson('tournament', tournament)}
      carryOn={() => organiser.run(report)}
      remove={() => void organiser.remove(tournament)}
    />
  );
}

interface ReplayProps {
  readonly report: Report;
  readonly index: number;
  readonly close: () => void;
}

function Replay({ report: { results }, index, close }: ReplayProps): VNode {
  const screening = useMemo(() => new Screening(results.settings), [results]);
  const reel = useLoaded(useCallback(() => screening.load(index), [screening, index]));
  const isOver = screening.showing.value?.isOver ?? true;
  useLayoutEffect(() => () => screening.close(), [screening]);
  // Scrubbing back from the end sets it going again.
  useLayoutEffect(() => void (reel && !isOver && screening.playOut()), [screening, reel, isOver]);
  return (
    <Theatre screening={screening} results={results} done={results.done} back={close}>
      <MapStage screening={screening} />
    </Theatre>
  );
}
